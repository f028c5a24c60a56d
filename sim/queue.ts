/** Runs asynchronous jobs one after another. One that fails rejects its own promise and stops no other. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => {});
    return result;
  }

  /** Resolves once all that has been added so far is done. */
  async settled(): Promise<void> {
    await this.last;
  }
}
