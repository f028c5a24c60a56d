/**
 * Runs in the page, after `keepTally`. A software renderer would take a second for each frame, so the game runs dry,
 * on a frame clock that `window.shutter` can hurry and stop.
 */
export function fitShutter() {
  const FRAME_MS = 100;
  /** The longest frame that the scene believes. */
  const STRIDE_MS = 500;
  const STRIDES_TO_REST = 12;

  const request = requestAnimationFrame;
  const refresh = () => new Promise(request);
  const realNow = performance.now.bind(performance);
  const callbacks = new Map();
  let [now, lastBeat, rate, lastId] = [realNow(), realNow(), 1, 0];
  const sockets = [];
  let [heldMessages, isUnplugged] = [null, false];

  performance.now = () => now;
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  function runFrame(milliseconds) {
    now += milliseconds;
    const due = [...callbacks.values()];
    callbacks.clear();
    for (const callback of due) callback(now);
  }
  setInterval(() => {
    if (!heldMessages) runFrame((realNow() - lastBeat) * rate);
    lastBeat = realNow();
  }, FRAME_MS);

  const onmessage = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(hear) {
      sockets.push(this);
      if (isUnplugged) return;
      onmessage.set.call(this, (event) =>
        heldMessages ? heldMessages.push(() => hear(event)) : hear(event),
      );
    },
  });

  /** Chromium can emulate a touch screen but not go back, so the style sheets are told instead. */
  const hoverQueries = new Map();
  function styleFor(isPhone, rules = [...document.styleSheets]) {
    for (const rule of rules) {
      if (rule.media?.mediaText.includes('hover'))
        hoverQueries.set(rule, rule.media.mediaText.includes('none'));
      if (hoverQueries.has(rule))
        rule.media.mediaText = hoverQueries.get(rule) === isPhone ? 'all' : 'not all';
      styleFor(isPhone, rule.cssRules ?? []);
    }
  }

  window.shutter = {
    /** The page's side of a host that runs slowly. */
    slowTo: (share) => (rate = share),

    /** Drops the link to the host, for good. */
    unplug() {
      isUnplugged = true;
      for (const socket of sockets) socket.close();
    },

    /** Runs so many frames of one length. With `slowTo(0)`, no other time passes. */
    step(frames, milliseconds) {
      for (let frame = 0; frame < frames; frame++) runFrame(milliseconds);
    },

    /** Lets the land rise and the camera arrive. */
    async rest() {
      for (let stride = 0; stride < STRIDES_TO_REST; stride++) {
        runFrame(STRIDE_MS);
        await new Promise((resume) => setTimeout(resume));
      }
    },

    /** Stops the clock, and keeps the host's messages waiting; if a tick is given, once the battle is there. */
    async freeze(tick) {
      while (tick && !(window.board.frame()?.tick >= tick)) await new Promise(requestAnimationFrame);
      heldMessages = [];
    },

    /** Has the frozen moment really drawn, at the window's present size. */
    async expose(isPhone) {
      styleFor(isPhone);
      await document.fonts.ready;
      while (document.querySelector('.model-portrait:not([data-painted])')) {
        runFrame(0);
        await refresh();
      }
      for (let pass = 0; pass < 2; pass++) {
        await refresh();
        await refresh();
        runFrame(0);
      }
      for (const animation of document.getAnimations()) {
        const { iterations, duration } = animation.effect.getTiming();
        // What comes and goes by itself is caught while it is there.
        if (iterations === 1 && duration < 1000) animation.finish();
      }
      // The scene draws again when a font arrives, even if nothing moves.
      document.fonts.dispatchEvent(new Event('loadingdone'));
      window.tally.isDry = false;
      runFrame(0);
      window.tally.isDry = true;
    },

    thaw() {
      styleFor(false);
      const waiting = heldMessages;
      heldMessages = null;
      for (const deliver of waiting) deliver();
    },
  };
}
