import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { messageOf } from '#core/errors.ts';
import { FORMATS, type FormatId } from '#core/formats/format-list.ts';
import type { Report } from '#core/formats/report.ts';
import type { Choices, Schema } from '#core/options/schema.ts';
import { OptionsForm } from '../controls/options-form.tsx';
import { lossesOf } from '../files/describe-report.ts';
import { exportWorld, planExport } from '../files/export.ts';
import { closeDialog, showDialog, type Dialog } from '../state/dialogs.ts';
import { attempt } from '../state/status.ts';
import { DialogForm, DialogFrame } from './dialog-frame.tsx';

interface Forecast {
  readonly choices: Choices<Schema>;
  readonly report?: Report;
  readonly refusal?: string;
}

/** The latest forecast, which is for earlier choices while the next is being worked out. */
function useForecast(format: FormatId, choices: Choices<Schema>): Forecast | undefined {
  const [forecast, setForecast] = useState<Forecast>();

  useEffect(() => {
    const wanted = new AbortController();
    planExport(format, choices, wanted.signal).then(
      (report) => setForecast({ choices, report }),
      (error) => wanted.signal.aborted || setForecast({ choices, refusal: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [format, choices]);

  return forecast;
}

const ICONS = { kept: CircleCheck, lost: TriangleAlert, refused: CircleX, note: Info };

function Finding({ kind, text }: { kind: keyof typeof ICONS; text: string }) {
  const Icon = ICONS[kind];
  return (
    <p className={`finding ${kind}`}>
      <Icon size={14} />
      {text}
    </p>
  );
}

function Findings({ forecast }: { forecast: Forecast | undefined }) {
  if (forecast?.refusal) return <Finding kind="refused" text={forecast.refusal} />;
  if (!forecast?.report) return <Finding kind="note" text="Working out what the file will keep…" />;

  const { report } = forecast;
  return (
    <>
      {report.error === 0 && <Finding kind="kept" text="Every height is kept exactly." />}
      {lossesOf(report).map((text) => (
        <Finding key={text} kind="lost" text={text} />
      ))}
      {report.notes.map((text) => (
        <Finding key={text} kind="note" text={text} />
      ))}
    </>
  );
}

function ExportDialog({ dialog, format }: { dialog: Dialog; format: FormatId }) {
  const { name, writeOptions } = FORMATS[format];
  const [choices, setChoices] = useState<Choices<Schema>>({});
  const forecast = useForecast(format, choices);
  const isCurrent = forecast?.choices === choices;

  function submit() {
    closeDialog(dialog);
    attempt('The world could not be exported', () => exportWorld(format, choices));
  }

  return (
    <DialogFrame dialog={dialog} title={`Export ${name}`}>
      <DialogForm action="Export" disabled={isCurrent && !forecast.report} onSubmit={submit}>
        <div className="fields">
          <OptionsForm
            schema={writeOptions ?? {}}
            values={choices}
            onChange={(key, value) => setChoices({ ...choices, [key]: value })}
          />
        </div>
        <div
          className="findings"
          role="status"
          aria-label="What the file keeps"
          aria-busy={!isCurrent}
        >
          <Findings forecast={forecast} />
        </div>
      </DialogForm>
    </DialogFrame>
  );
}

export function showExportDialog(format: FormatId): void {
  showDialog((dialog) => <ExportDialog dialog={dialog} format={format} />);
}
