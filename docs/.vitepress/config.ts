import { defineConfig } from 'vitepress';
import { standInBase } from '../../native/toolchain/manual.ts';
import { expandGenerated } from './generated.ts';

const page = (text: string, name: string): { text: string; link: string } => ({ text, link: `/${name}` });

export default defineConfig({
  title: 'Coyote',
  description: 'Play, tune, share and embed the feel of a 2D platformer character',
  base: standInBase,
  outDir: '../dist/docs',
  head: [
    ['link', { rel: 'icon', href: '../icon.svg' }],
    ['script', { type: 'module', src: '../element.js' }],
  ],
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'coyote-playground' } } },
  markdown: {
    config(markdown) {
      markdown.core.ruler.before('normalize', 'generated', (state) => void (state.src = expandGenerated(state.src)));
    },
  },
  themeConfig: {
    search: { provider: 'local' },
    outline: [2, 3],
    // The link is relative to the manual's base, and is not one of its routes.
    nav: [{ text: 'Playground', link: '/../', target: '_self' }],
    sidebar: [
      {
        text: 'Use Coyote',
        items: [
          page('Start here', ''),
          page('Play', 'play'),
          page('Tune a feel', 'tune'),
          page('Match a game', 'match'),
          page('Keep your work', 'library'),
          page('Share it', 'share'),
          page('Make a picture', 'pictures'),
          page('Embed it in a page', 'embed'),
          page('Take it to an engine', 'engine'),
          page('Replace an existing player', 'replace'),
          page('Tune a running game', 'live'),
          page('Check a level', 'check'),
        ],
      },
      {
        text: 'Engines',
        items: [
          page('Godot', 'godot'),
          page('Sprite, camera and overlay in Godot', 'godot-look'),
          page('Unity', 'unity'),
          page('Phaser', 'phaser'),
          page('Your own moves', 'own-moves'),
          page('Port it yourself', 'porting'),
        ],
      },
      {
        text: 'Understand',
        items: [page('How the controller works', 'guide'), page('The camera', 'camera'), page('Six games', 'games')],
      },
      {
        text: 'Reference',
        items: [
          page('Controls and the panel', 'controls'),
          page('Parameters', 'parameters'),
          page('Tuning instruments', 'instruments'),
          page('Your own level', 'levels'),
          page('Levels from Godot', 'godot-levels'),
          page('Importing coins, zones and enemies', 'importing-things'),
          page('Reach', 'reach'),
          page('The element', 'embedding'),
          page('Recipes for sites', 'recipes'),
          page('JavaScript API', 'api'),
          page('Command line', 'command'),
          page('C++ library', 'cpp'),
          page('Formats and limits', 'formats'),
        ],
      },
      {
        text: '中文',
        items: [
          page('试玩', 'zh-play'),
          page('调手感', 'zh-tune'),
          page('分享', 'zh-share'),
          page('嵌入网页', 'zh-embed'),
          page('控制器的原理', 'zh-guide'),
        ],
      },
      { text: 'Project', items: [page('Measurements', 'measurements'), page('Development', 'development')] },
    ],
  },
});
