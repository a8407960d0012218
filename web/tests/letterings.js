// Lets a test read the texts that a figure has painted.

/** Run in the page, notes the ink of each text that is on a canvas now. */
export function noteLetterings() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.letterings = [];
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const ink = this.measureText(text);
    const corners = [x - ink.actualBoundingBoxLeft, x + ink.actualBoundingBoxRight].flatMap((x) =>
      [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent].map((y) =>
        this.getTransform().transformPoint({ x, y }),
      ),
    );
    const xs = corners.map(({ x }) => x);
    const ys = corners.map(({ y }) => y);
    const box = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    if (text.trim()) this.canvas.letterings?.push({ text, ...box });
    fillText.call(this, text, x, y);
  };
}
