import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import { sentence } from '../../controls/text-field.tsx';
import { withFieldNames } from '../../files/field-names.ts';

const ICONS = { kept: CircleCheck, lost: TriangleAlert, refused: CircleX, note: Info };

export function Finding({ kind, text }: { kind: keyof typeof ICONS; text: string }) {
  const Icon = ICONS[kind];
  const words = withFieldNames(text);

  // A refusal may begin with a file's name, whose case must stay.
  return (
    <p className={`finding ${kind}`}>
      <Icon size={14} />
      {/^\S+:/.test(text) ? words : sentence(words)}
    </p>
  );
}
