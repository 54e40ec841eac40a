"""Holding one phone's screen in front of another's camera, which is a video file."""

import base64
from pathlib import Path

from playwright.sync_api import expect

HELD_FOR = 6
"""Chromium plays 30 frames a second, and a code changes five times in that."""

_FILM = """async (code) => {
  const film = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const pen = film.getContext("2d"), shown = new Map();
  while (shown.size < Number(code.dataset.frames)) {
    shown.set(code.toDataURL(), await createImageBitmap(code));
    await new Promise((done) => setTimeout(done, 50));
  }
  return [...shown.values()].map((picture) => {
    pen.reset();
    pen.fillStyle = "#432";
    pen.fillRect(0, 0, 1280, 720);
    pen.setTransform(0.98, 0.14, -0.1, 0.94, 640, 360);
    pen.filter = "blur(1px) contrast(0.7)";
    pen.imageSmoothingEnabled = false;
    pen.drawImage(picture, -220, -220, 440, 440);
    return film.toDataURL("image/jpeg", 0.6).split(",")[1];
  });
}"""


def filmed(screen) -> list[bytes]:
    """Each frame of the code on a screen: at 720p, tilted, a little blurred and washed out."""
    code = screen.page.locator(".qr-code")
    expect(code).to_be_visible()
    return [base64.b64decode(each) for each in code.evaluate(_FILM)]


def hold_up(camera: Path, *codes: list[bytes]) -> None:
    """One after another, each for two turns. Call it while the camera is off."""
    fresh = camera.with_suffix(".new")
    fresh.write_bytes(b"".join(frame * HELD_FOR for code in codes for frame in code * 2))
    fresh.replace(camera)


def covered(camera: Path, screen) -> Path:
    """A camera that sees nothing yet."""
    blank = """() => Object.assign(document.createElement("canvas"), { width: 1280, height: 720 })
      .toDataURL("image/jpeg").split(",")[1]"""
    hold_up(camera, [base64.b64decode(screen.page.evaluate(blank))])
    return camera
