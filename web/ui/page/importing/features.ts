// The answers that are not tiles, as the import dialog and Reach offer them.
import { zones } from '../../../../build/wasm/lists.ts';
import { said, t } from '../../../text/text.ts';

/** Each answer, with its label. A flow is offered each way that games have it. */
export function featureChoices(): [string, string][] {
  const ways: Record<string, [string, string][]> = {
    conveyor: [
      ['conveyor', t('Conveyor, to the right')],
      ['conveyor flow -4,0', t('Conveyor, to the left')],
    ],
    wind: [
      ['wind', t('Wind, to the right')],
      ['wind flow -6,0', t('Wind, to the left')],
      ['wind flow 0,6', t('Wind, up')],
    ],
    custom: [['custom', t('Custom zone')]],
  };
  return [
    ['enemy', t('Enemy')],
    ['hazard', t('Hazard')],
    ...zones.flatMap(({ name, label }): [string, string][] => (name in ways ? ways[name] : [[name, said(label)]])),
  ];
}
