// Draws a puzzle as other sites do, amid other things. It runs in the page, so it refers to nothing outside itself.

/** Returns the bytes of a picture. Widths are in pixels. */
export async function drawPuzzle({ regions, style }) {
  const { pitch, colours, line, wall, dashes = [], gap = 0, paper = "#fff", ink = "#111", lineInk = "#0006" } = style;
  const n = regions.length;
  const side = n * pitch;
  const margin = style.isCropped ? 0 : 37.3;
  const canvas = new OffscreenCanvas(side + 2 * margin, side + 8 * margin);
  const pen = canvas.getContext("2d");
  pen.fillStyle = paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  if (!style.isCropped) {
    pen.fillStyle = pen.strokeStyle = ink;
    pen.font = "20px sans-serif";
    pen.fillText("Today's puzzle    0:42    Hint    Undo", margin, margin);
    for (let button = 0; button < 3; button++) pen.strokeRect(margin + 80 * button, side + 4.5 * margin, 60, 60);
  }
  pen.translate(margin, 3 * margin);

  const lines = new Path2D();
  const walls = new Path2D(`M0 0H${side}V${side}H0z`);
  const marks = new Path2D();
  for (const [row, ids] of regions.entries()) {
    for (const [col, id] of ids.entries()) {
      const [x, y] = [col * pitch, row * pitch];
      pen.fillStyle = colours ? colours[id % colours.length] : paper;
      pen.fillRect(x + gap / 2, y + gap / 2, pitch - gap, pitch - gap);
      if (col > 0) (ids[col - 1] === id ? lines : walls).addPath(new Path2D(`M${x} ${y}v${pitch}`));
      if (row > 0) (regions[row - 1][col] === id ? lines : walls).addPath(new Path2D(`M${x} ${y}h${pitch}`));
      const mark = new Path2D(
        (row + 3 * col) % 7 === 0 ? "M5 2L7 8 2 4H8L3 8z" : "M3 3.5L7 6.5V7L3 4zM7 3.5L3 6.5V7L7 4z",
      );
      marks.addPath(mark, new DOMMatrix().translate(x, y).scale(pitch / 10));
    }
  }
  pen.fillStyle = ink;
  if (style.hasMarks) pen.fill(marks);
  Object.assign(pen, { strokeStyle: lineInk, lineWidth: line }).setLineDash(dashes);
  if (line) pen.stroke(lines);
  Object.assign(pen, { strokeStyle: ink, lineWidth: wall, lineCap: "square" }).setLineDash([]);
  if (wall) pen.stroke(walls);

  const file = await canvas.convertToBlob(style.quality ? { type: "image/jpeg", quality: style.quality } : {});
  return Array.from(new Uint8Array(await file.arrayBuffer()));
}
