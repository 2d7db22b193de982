import { join } from 'node:path';
import { condaPackage } from './emscripten.ts';
import { installSystemPackages, which } from './shell.ts';

/** The path of a program that tests or checks need. If it is missing, it comes from Debian or else from conda-forge. */
export function provide(program: string, debianPackages: string[], condaSpec: string): string {
  if (!which(program) && debianPackages.length > 0) installSystemPackages(debianPackages);
  return (
    which(program) ??
    join(condaPackage(condaSpec, `installing ${condaSpec} from conda-forge`), 'bin', program.replace(/-\d+$/, ''))
  );
}
