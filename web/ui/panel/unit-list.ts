import type { TemplateResult } from 'lit-html';
import { t } from '../../text/text.ts';
import type { UnitName } from '../../wording/units.ts';
import { select } from '../kit.ts';

export function unitOptions(): [UnitName, string][] {
  return [
    ['tiles', t('Tiles and seconds')],
    ['pixels-seconds', t('Pixels and seconds')],
    ['pixels', t('Pixels and frames')],
  ];
}

export function unitList(chosen: UnitName, onChange: (name: UnitName) => void): TemplateResult {
  return select(t('Units'), chosen, unitOptions(), (name) => onChange(name as UnitName));
}
