// Installs what the tests run, before any of them starts.
import { provide } from '../../native/toolchain/programs.ts';
import { findChromium, findFirefox } from './browser.ts';

export const programs = {
  mcs: () => provide('mcs', ['mono-mcs'], 'mono'),
  mkdocs: () => provide('mkdocs', ['mkdocs', 'mkdocs-material'], 'mkdocs-material'),
  gcc: () => provide('g++', ['g++'], 'gxx'),
  clang: () => provide('clang++', ['clang'], 'clangxx'),
};

export function setup() {
  for (const find of [findChromium, findFirefox, ...Object.values(programs)]) find();
}
