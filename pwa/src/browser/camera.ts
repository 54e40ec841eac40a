/** Reading QR codes from the camera on the back of the phone. */
import { QRCamera, QRCanvas } from "qr/dom.js";

const WANTED = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
/** Between two looks, so that taps get through on a slow phone. */
const REST_MS = 30;
const RETRIES_MS = 60;

const TROUBLES: Record<string, string> = {
  NotAllowedError:
    "Upcard is not allowed to use the camera. Allow it in the browser's settings, then try again.",
  NotFoundError: "This phone has no camera that Upcard can use.",
};

/** Shows the camera until `stop` is aborted. Rejects with words that can be shown. */
export async function watchCamera(
  video: HTMLVideoElement,
  stop: AbortSignal,
  textDecoder: (bytes: Uint8Array) => string,
  onQr: (text: string) => Promise<void>,
): Promise<void> {
  if (!navigator.mediaDevices) throw new Error("The camera works only at an https address.");
  const stream = await navigator.mediaDevices.getUserMedia({ video: WANTED }).catch((error) => {
    throw new Error(TROUBLES[error.name] ?? "The camera did not start. Another app may have it.");
  });
  const camera = new QRCamera(video, stream);
  try {
    const reader = new QRCanvas({}, { cropToSquare: true, timeLimit: RETRIES_MS, textDecoder });
    while (!stop.aborted) {
      if (!stream.active) throw new Error("The camera has stopped.");
      const text = await camera.readFrame(reader, true);
      if (typeof text === "string" && !stop.aborted) await onQr(text);
      await new Promise((done) => setTimeout(done, REST_MS));
    }
  } finally {
    camera.stop();
  }
}
