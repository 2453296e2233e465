/**
 * Takes the keyboard from the commands until `signal` aborts, and tells which keys are down. Keys
 * go by their place, so WASD works on any layout.
 */
export class HeldKeys {
  shift = false;
  private readonly down = new Set<string>();

  constructor(signal: AbortSignal) {
    const note = (event: KeyboardEvent) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      this.shift = event.shiftKey;
      if (event.type === 'keydown') this.down.add(event.code);
      else this.down.delete(event.code);
    };
    window.addEventListener('keydown', note, { capture: true, signal });
    window.addEventListener('keyup', note, { capture: true, signal });
    window.addEventListener('blur', () => this.down.clear(), { signal });
  }

  /** 1, −1, or 0 for neither key or both. */
  axis(positive: string, negative: string): number {
    return Number(this.down.has(positive)) - Number(this.down.has(negative));
  }
}
