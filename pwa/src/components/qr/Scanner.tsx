import { useEffect, useRef, useState } from "preact/hooks";
import { useAwake } from "../../browser/awake";
import { watchCamera } from "../../browser/camera";
import { messageOf } from "../../browser/requests";
import { Assembly, frameOf, type Kind } from "../../qr/frames";
import { Problem } from "../Feedback";
import "./qr.css";

/** A code that has been out of sight for this long is read afresh. */
const AWAY_MS = 3000;

interface Props {
  kind: Kind;
  /** Given each whole code, unchecked. A rejection is shown. */
  take(contents: unknown): Promise<void>;
}

/** The camera, which goes on from one code to the next. */
export function Scanner({ kind, take }: Props) {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(take);
  latest.current = take;
  const [starts, setStarts] = useState(0);
  const [trouble, setTrouble] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const [progress, setProgress] = useState(0);
  const restart = () => setStarts((count) => count + 1);
  useAwake();
  // A phone takes the camera from a page that is hidden, and does not give it back.
  useEffect(() => {
    document.addEventListener("visibilitychange", restart);
    return () => document.removeEventListener("visibilitychange", restart);
  }, []);
  useEffect(() => {
    if (document.hidden) return;
    const [assembly, stop] = [new Assembly(kind), new AbortController()];
    let last = { id: "", at: 0 };
    async function read(frame: string) {
      try {
        const { id, have, of, contents } = assembly.add(frame);
        if (id === last.id && performance.now() - last.at < AWAY_MS) {
          last.at = performance.now();
          return;
        }
        setProgress(have / of);
        if (have < of) return;
        last = { id, at: performance.now() };
        await latest.current(contents).finally(() => (last.at = performance.now()));
        setRefusal(undefined);
        navigator.vibrate?.(80);
      } catch (error) {
        setRefusal(messageOf(error));
      }
      setProgress(0);
    }
    setTrouble(undefined);
    watchCamera(video.current!, stop.signal, frameOf, read).catch(
      (error) => stop.signal.aborted || setTrouble(messageOf(error)),
    );
    return () => stop.abort();
  }, [starts]);
  return (
    <>
      <Problem>{trouble}</Problem>
      {trouble && <button onClick={restart}>Try the camera again</button>}
      <div hidden={!!trouble}>
        <video ref={video} class="qr-camera" aria-hidden="true" muted playsInline />
        <progress class="qr-progress" aria-label="Reading the code" value={progress} />
      </div>
      <Problem>{refusal}</Problem>
    </>
  );
}
