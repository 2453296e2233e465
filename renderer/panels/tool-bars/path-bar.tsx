import { Check, X } from 'lucide-react';
import { lengthOfPath } from '#core/edit/paths/lay-path.ts';
import { heightUnder } from '#core/edit/paths/profile.ts';
import { formatDistance } from '#core/space/units.ts';
import { CommandButton } from '../../controls/command-button.tsx';
import { sentence } from '../../controls/text-field.tsx';
import { committedWorld } from '../../state/document.ts';
import { pathForm, usePath, type Outcome } from '../../state/path.ts';
import { optionsOf, useTools } from '../../state/tool-settings.ts';
import { BarPopover } from './bar-popover.tsx';
import { ToolFields } from './tool-fields.tsx';

const MAIN_KEYS = { ramp: ['width'], road: ['width', 'gradient'], river: ['width', 'depth'] };

/** A road that misses the ground by less than this share of a cell is taken to meet it. */
const SHORTFALL = 0.05;

const WORKING = { text: 'Working…', warns: false };

function describe(outcome: Outcome): { text: string; warns: boolean } {
  if ('problem' in outcome) return { text: sentence(outcome.problem), warns: true };

  const { form, points } = outcome.path;
  const end = points[points.length - 1];
  const { terrain } = committedWorld();
  const miss = heightUnder(outcome.world.terrain, end) - heightUnder(terrain, end);
  const cell = Math.max(terrain.grid.cellWidth, terrain.grid.cellLength);
  if (form !== 'road' || Math.abs(miss) < SHORTFALL * cell)
    return { text: `${formatDistance(lengthOfPath(outcome.path))} long`, warns: false };

  return {
    text: `Ends ${formatDistance(Math.abs(miss))} too ${miss < 0 ? 'low' : 'high'}`,
    warns: true,
  };
}

export function PathBar() {
  const form = useTools(pathForm);
  const outcome = usePath((state) => state.outcome);
  const isBehind = usePath((state) => state.isBehind);
  const summary = isBehind ? WORKING : outcome && describe(outcome);
  const paints = useTools((state) => 'texture' in optionsOf(form, state));
  const rarer = form === 'river' ? ['shoulders', 'fall', 'texture'] : ['shoulders', 'texture'];

  return (
    <>
      <ToolFields owner="path" keys={['form']} />
      <ToolFields key={form} owner={form} keys={MAIN_KEYS[form]} />
      <BarPopover label="More options" face="More" isMarked={paints}>
        <div className="fields">
          <ToolFields owner={form} keys={rarer} whenOpen="None" />
        </div>
      </BarPopover>
      <div className="path-actions">
        <CommandButton command="apply-path" icon={Check} />
        <CommandButton command="discard-path" icon={X} />
      </div>
      <output
        className="hint clipped"
        aria-label="Path"
        title={summary?.text}
        data-warns={summary?.warns}
      >
        {summary?.text}
      </output>
    </>
  );
}
