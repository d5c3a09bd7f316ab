// What keeps a tuned curve from being lost: the page's own copy, and a watch on the saved lines.

const CHECK_EVERY_MS = 500;

// A cell's tunings in the browser's storage, which outlives the kernel. Running the cell in a new
// kernel overwrites its saved lines, and that kernel has no other way to learn what they said.
export class Backup {
  constructor({ kernel, cell, index }) {
    Object.assign(this, { kernel, index, key: cell && `tweens.editor.${cell}` });
  }

  // The tunings of the cell's editors under an earlier kernel, by index, or null.
  get earlier() {
    const stored = this.read();
    return stored && stored.kernel !== this.kernel ? stored.tunings : null;
  }

  // `state` is null for an editor that is as its code gives it.
  keep(state) {
    if (!this.key) return; // No cell made this editor.
    const tunings = { ...(this.earlier ? {} : this.read()?.tunings), [this.index]: state };
    if (!state) delete tunings[this.index];
    try {
      if (!Object.keys(tunings).length) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, JSON.stringify({ kernel: this.kernel, tunings }));
    } catch {
      // A page in a sandbox has no storage. The notice of a lost kernel says to copy the curve.
    }
  }

  read() {
    try {
      return this.key && JSON.parse(localStorage.getItem(this.key));
    } catch {
      return null;
    }
  }
}

// Calls `report(follows)` now and then, until the function that it returns is called.
// Jupyter stops updating an output, and tells no one, when its cell is moved or its page reloaded.
// So this compares the lines in the page with those that the kernel last sent.
export function watchSavedLines(model, report) {
  let lastSent = null;
  const timer = setInterval(() => {
    const sent = model.get("_saved");
    if (!sent) report(false);
    else if (sent.text === lastSent) {
      // The page has had time to show them.
      const shown = [...document.getElementsByClassName(`tw-saved-${sent.id}`)];
      report(shown.every((lines) => lines.textContent === sent.text));
    }
    lastSent = sent?.text;
  }, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}
