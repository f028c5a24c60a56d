// Runs before the game, and is not built. It is in ES5, so that a browser which cannot read the game can still say so.
(function (game, notice) {
  /** The newest features that the game needs: see docs/testing.md. */
  function isRecent() {
    return (
      'toSorted' in Array.prototype &&
      'userActivation' in navigator &&
      CSS.supports('selector(:has(a))') &&
      CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
      CSS.supports('container-type', 'size') &&
      CSS.supports('height', '1lh')
    );
  }
  if (!game || !notice) return;
  notice.removeAttribute('hidden');
  // Without its root the game does not start.
  document.body.removeChild(isRecent() ? notice : game);
})(document.getElementById('root'), document.getElementById('old-browser'));
