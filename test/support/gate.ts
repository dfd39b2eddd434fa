/** Holds up whoever passes while it is closed. */
export class Gate {
  private opened: Promise<void> = Promise.resolve();

  /** Returns the function that opens it again. */
  close() {
    let open!: () => void;
    this.opened = new Promise((resolve) => (open = resolve));
    return open;
  }

  pass() {
    return this.opened;
  }
}
