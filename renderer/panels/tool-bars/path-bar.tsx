import { Check, X } from 'lucide-react';
import { heightUnder } from '#core/edit/paths/profile.ts';
import { formatDistance } from '#core/space/units.ts';
import { CommandButton } from '../../controls/command-button.tsx';
import { sentence } from '../../controls/text-field.tsx';
import { committedWorld } from '../../state/document.ts';
import { pathForm, usePath, type Outcome } from '../../state/path.ts';
import { useTools } from '../../state/tool-settings.ts';
import { BarPopover } from './bar-popover.tsx';
import { ToolFields } from './tool-fields.tsx';

const MAIN_KEYS = { ramp: ['width'], road: ['width', 'gradient'], river: ['width', 'depth'] };

/** In centimetres. A road that misses the ground by less than this is taken to meet it. */
const SHORTFALL = 50;

function describe(outcome: Outcome, isRoad: boolean): { text: string; warns: boolean } {
  if ('problem' in outcome) return { text: sentence(outcome.problem), warns: true };

  const end = outcome.stations[outcome.stations.length - 1];
  const miss = heightUnder(outcome.world.terrain, end) - heightUnder(committedWorld().terrain, end);
  if (!isRoad || Math.abs(miss) < SHORTFALL)
    return { text: `${formatDistance(end.along)} long`, warns: false };

  return {
    text: `Ends ${formatDistance(Math.abs(miss))} too ${miss < 0 ? 'low' : 'high'}`,
    warns: true,
  };
}

export function PathBar() {
  const form = useTools(pathForm);
  const outcome = usePath((state) => state.outcome);
  const summary = outcome && describe(outcome, form === 'road');
  const rarer = form === 'river' ? ['shoulders', 'fall', 'texture'] : ['shoulders', 'texture'];

  return (
    <>
      <ToolFields owner="path" keys={['form']} />
      <ToolFields key={form} owner={form} keys={MAIN_KEYS[form]} />
      <BarPopover label="More options" face="More">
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
