// Unity knows each file and folder by the GUID in its .meta file.
import type { ProjectFiles } from '../project.ts';

/** A hash (FNV-1a) of the path, so that a later export replaces a file and breaks no reference to it. Moving a file would. */
export function guidOf(path: string): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const letter of `${path} of the Coyote package for Unity`)
    hash = BigInt.asUintN(128, (hash ^ BigInt(letter.charCodeAt(0))) * 0x1000000000000000000013bn);
  return hash.toString(16).padStart(32, '0');
}

function importerOf(path: string, isFolder: boolean): string[] {
  if (isFolder) return ['folderAsset: yes', 'DefaultImporter:'];
  if (path === 'package.json') return ['PackageManifestImporter:'];
  if (path.endsWith('.asmdef')) return ['AssemblyDefinitionImporter:'];
  if (path.endsWith('.asset')) return ['NativeFormatImporter:', '  mainObjectFileID: 11400000'];
  if (!path.endsWith('.cs')) return ['TextScriptImporter:'];
  return [
    'MonoImporter:',
    '  serializedVersion: 2',
    '  defaultReferences: []',
    '  executionOrder: 0',
    '  icon: {instanceID: 0}',
  ];
}

function metaOf(path: string, isFolder: boolean): [string, string] {
  const common = ['externalObjects: {}', 'userData: ', 'assetBundleName: ', 'assetBundleVariant: '];
  const lines = ['fileFormatVersion: 2', `guid: ${guidOf(path)}`, ...importerOf(path, isFolder)];
  return [`${path}.meta`, [...lines, ...common.map((line) => `  ${line}`), ''].join('\n')];
}

export function withMetas(files: ProjectFiles): ProjectFiles {
  const paths = Object.keys(files);
  const folders = paths.flatMap((path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index)));
  const metas = [...paths.map((path) => metaOf(path, false)), ...folders.map((path) => metaOf(path, true))];
  return { ...files, ...Object.fromEntries(metas) };
}
