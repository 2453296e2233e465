import { useState } from 'react';
import type { Choices, Schema } from '#core/options/schema.ts';
import { OptionsForm } from '../controls/options-form.tsx';
import { TEMPLATES } from '../files/new-world.ts';
import { closeDialog, showDialog, type Dialog } from '../state/dialogs.ts';
import { attempt } from '../state/status.ts';
import { DialogForm, DialogFrame } from './dialog-frame.tsx';

function NewWorldDialog({ dialog }: { dialog: Dialog }) {
  const [template, setTemplate] = useState(TEMPLATES[0]);
  const [choices, setChoices] = useState<Choices<Schema>>({});

  function create() {
    attempt('The world could not be made', () => {
      // A grid past a limit is refused at once, and the dialog stays for another try.
      const opening = template.open(choices);
      closeDialog(dialog);
      return opening;
    });
  }

  return (
    <DialogFrame dialog={dialog} title="New world">
      <DialogForm action="Create" onSubmit={create}>
        <div className="cards" role="radiogroup" aria-label="Start from">
          {TEMPLATES.map((other) => (
            <label key={other.label} className="card">
              <input
                type="radio"
                name="template"
                aria-label={other.label}
                checked={other === template}
                onChange={() => setTemplate(other)}
              />
              <strong>{other.label}</strong>
              <span className="hint">{other.help}</span>
            </label>
          ))}
        </div>
        <div key={template.label} className="fields">
          <OptionsForm
            schema={template.options}
            values={choices}
            onChange={(key, value) => setChoices({ ...choices, [key]: value })}
          />
        </div>
      </DialogForm>
    </DialogFrame>
  );
}

export function showNewWorldDialog(): void {
  showDialog((dialog) => <NewWorldDialog dialog={dialog} />);
}
