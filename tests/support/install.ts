// The further programs that some tests run. Before any test starts, `setup` installs those that it can.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { godot } from '../../native/toolchain/godot.ts';
import { apt, conda, pip } from '../../native/toolchain/installers.ts';
import { git } from '../../native/toolchain/prerequisites.ts';
import { type Installer, type Program, answers, tryToProvide } from '../../native/toolchain/programs.ts';
import { runPackage, say } from '../../native/toolchain/shell.ts';

/** Windows' installers leave the PATH alone. */
const inProgramFiles = (path: string) =>
  ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].map(
    (name) => process.env[name] && join(process.env[name], path),
  );

/** Ubuntu has stubs that only say to install a snap, and a download can lack its libraries. On Windows, asking opens a window. */
const browserStarts = (path: string) => process.platform !== 'linux' || answers(['--version'], /\d/)(path);

const playwright: Installer = {
  install() {
    say("installing Playwright's Chromium");
    runPackage('playwright-core', ['install', '--no-shell', 'chromium']);
  },
  // Playwright takes most of a second to load, and many test files need it for nothing else.
  place: () => createRequire(import.meta.url)('playwright-core').chromium.executablePath(),
};

export const programs = {
  chromium: {
    name: 'Chromium',
    places: () => [
      process.env.COYOTE_CHROMIUM,
      // The same engine without the browser around it, which opens a page in half the time.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...inProgramFiles('Google/Chrome/Application/chrome.exe'),
      ...inProgramFiles('Microsoft/Edge/Application/msedge.exe'),
    ],
    works: browserStarts,
    installers: [apt('chromium-headless-shell'), apt('chromium'), playwright],
    advice: {
      linux: 'apt install chromium, or name one in COYOTE_CHROMIUM',
      darwin: 'brew install --cask google-chrome, or name one in COYOTE_CHROMIUM',
      win32: 'winget install Google.Chrome, or name one in COYOTE_CHROMIUM',
    },
  },
  firefox: {
    name: 'Firefox',
    places: () => [
      process.env.COYOTE_FIREFOX,
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...inProgramFiles('Mozilla Firefox/firefox.exe'),
    ],
    works: browserStarts,
    installers: [apt('firefox-esr'), conda('firefox', 'firefox')],
    advice: {
      linux: 'apt install firefox-esr (on Ubuntu, snap install firefox), or name one in COYOTE_FIREFOX',
      darwin: 'brew install --cask firefox, or name one in COYOTE_FIREFOX',
      win32: 'winget install Mozilla.Firefox, or name one in COYOTE_FIREFOX',
    },
  },
  mcs: {
    name: 'Mono',
    places: () => ['mcs', ...inProgramFiles('Mono/bin/mcs')],
    // Other programs have this name too.
    works: answers(['--version'], /Mono/),
    installers: [apt('mono-mcs'), conda('mono', 'mcs')],
    advice: { linux: 'apt install mono-mcs', darwin: 'brew install mono', win32: 'winget install Mono.Mono' },
  },
  mkdocs: {
    name: 'MkDocs with Material',
    places: () => ['mkdocs'],
    // Its help lists the installed themes.
    works: answers(['build', '--help'], /material/),
    installers: [
      apt('mkdocs', 'mkdocs-material'),
      conda('mkdocs-material', 'mkdocs'),
      pip('mkdocs-material', '9', 'mkdocs'),
    ],
    advice: {
      linux: 'apt install mkdocs mkdocs-material',
      darwin: 'pipx install --include-deps mkdocs-material',
      win32: 'pip install mkdocs-material',
    },
  },
  gcc: {
    name: 'g++',
    // On macOS, `g++` is clang, and Homebrew's has its version in its name.
    places: () => ['g++', 'g++-16', 'g++-15', 'g++-14', 'g++-13'],
    works: answers(['--version'], /Free Software Foundation/),
    installers: [apt('g++'), conda('gxx', 'g++')],
    advice: {
      linux: 'apt install g++',
      darwin: 'brew install gcc',
      win32: 'winget install BrechtSanders.WinLibs.POSIX.UCRT',
    },
  },
  clang: {
    name: 'clang',
    places: () => ['clang++', ...inProgramFiles('LLVM/bin/clang++')],
    installers: [apt('clang'), conda('clangxx', 'clang++')],
    advice: { linux: 'apt install clang', darwin: 'xcode-select --install', win32: 'winget install LLVM.LLVM' },
  },
  git,
  godot,
} satisfies Record<string, Program>;

export function setup() {
  // Beside Debian's whole browser, its shell is still worth installing.
  if (!process.env.COYOTE_CHROMIUM && existsSync('/usr/lib/chromium/chromium')) {
    const shell = 'chromium-headless-shell';
    tryToProvide({ ...programs.chromium, name: shell, places: () => [shell], installers: [apt(shell)] });
  }
  for (const program of Object.values(programs)) tryToProvide(program);
}
