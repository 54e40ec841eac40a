import { useEffect, useRef } from "preact/hooks";
import encodeQR from "qr";
import { useAwake } from "../../browser/awake";
import { bytesOf } from "../../qr/frames";
import "./qr.css";

/** Long enough for a slow phone to see each frame whole. */
const FRAME_MS = 200;
const DRAWING = { ecc: "low", encoding: "byte", border: 4, textEncoder: bytesOf } as const;

/** Black on white in dark mode too, since that is what cameras read. */
function draw(canvas: HTMLCanvasElement, frame: string): void {
  const rows = encodeQR(frame, "raw", DRAWING);
  canvas.width = canvas.height = rows.length;
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, rows.length, rows.length);
  pen.fillStyle = "#000";
  rows.forEach((row, y) => row.forEach((dark, x) => dark && pen.fillRect(x, y, 1, 1)));
}

/** Shows a code's frames in turn. Put it first, so that large text cannot push it under the tabs. */
export function Code({ frames, label }: { frames: string[]; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useAwake();
  useEffect(() => {
    let at = 0;
    const next = () => canvas.current && draw(canvas.current, frames[at++ % frames.length]!);
    next();
    const timer = setInterval(next, FRAME_MS);
    return () => clearInterval(timer);
  }, [frames.join()]);
  return (
    <canvas
      ref={canvas}
      class="qr-code"
      role="img"
      aria-label={label}
      data-frames={frames.length}
    />
  );
}
