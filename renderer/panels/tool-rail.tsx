import { Toolbar } from 'radix-ui';
import { CommandButton } from '../controls/command-button.tsx';
import { TOOL_IDS, TOOLS } from '../tools/tool-list.ts';

export function ToolRail() {
  return (
    <Toolbar.Root className="tool-rail" orientation="vertical" aria-label="Tools">
      {TOOL_IDS.map((id) => (
        <Toolbar.Button key={id} asChild>
          <CommandButton command={`tool-${id}`} icon={TOOLS[id].icon} side="right" />
        </Toolbar.Button>
      ))}
    </Toolbar.Root>
  );
}
