// Draws what the exporter's fonts lack, such as hanja and emoji, in the reader's own.
// wasm/export/letters.go reads the answer.
import { make } from "../dom";

export interface LettersWanted {
  text: string;
  /** Pixels to the em. */
  size: number;
  bold: boolean;
  ink: [number, number, number];
}

const FONTS =
  '"Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
const IN_NO_FONT = "\u{10fffd}";

function lettering({ text, size, bold, ink }: LettersWanted): Uint8Array<ArrayBuffer> {
  const canvas = make("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const font = `${bold ? 600 : 400} ${size}px ${FONTS}`;
  context.font = font;
  const advance = context.measureText(text).width;
  const overhang = Math.ceil(size / 2);
  const ascent = Math.ceil(1.25 * size);
  canvas.width = Math.ceil(advance) + 2 * overhang;
  canvas.height = ascent + overhang;
  context.font = font; // a new size has reset it
  context.fillStyle = `rgb(${ink})`;
  context.fillText(text, overhang, ascent);
  const head = Int32Array.of(Math.round(advance * 1000), -overhang, -ascent, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height).data;
  const answer = new Uint8Array(head.byteLength + pixels.length);
  answer.set(new Uint8Array(head.buffer));
  answer.set(pixels, head.byteLength);
  return answer;
}

/** A browser does not say which letters its fonts lack, but it draws the same box for each. */
function isBox(letter: string): boolean {
  const look = (text: string): string => String(lettering({ text, size: 12, bold: false, ink: [0, 0, 0] }));
  return look(letter) === look(IN_NO_FONT);
}

export function drawLetters(wanted: LettersWanted): Uint8Array<ArrayBuffer> {
  return [...new Set(wanted.text)].some(isBox) ? new Uint8Array(0) : lettering(wanted);
}
