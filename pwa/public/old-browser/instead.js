// For a browser that cannot run the app: the TV's own build, or else a plain message.
//
// check.js loads this where `replaceAll` is missing, since each browser that has it can read the
// app's syntax. Every player downloads that file, so it has no comments. Both are served as they
// are written, and must stay ES5.
(function () {
  // The app, once started, removes this with the rest of the opening words.
  var unopened = document.querySelector("#app noscript");
  if (!unopened) return;
  var words = unopened.previousElementSibling;

  function tell() {
    words.textContent =
      "This browser is too old for Upcard. Update it, or use a newer phone or computer. " +
      "You can still play: someone else at your table can keep score.";
  }

  function tellTv() {
    words.textContent =
      "This TV's browser is too old for Upcard. " +
      "Plug a laptop into the TV, and open this address on the laptop.";
  }

  if (location.pathname.indexOf("/tv/") !== 0) return tell();
  // The newest thing that the TV's build needs and does not bring. Chromium has it from 66.
  if (!window.AbortController) return tellTv();
  var styles = document.createElement("link");
  styles.rel = "stylesheet";
  styles.href = "/old-browser/tv.css";
  document.head.appendChild(styles);
  var script = document.createElement("script");
  script.src = "/old-browser/tv.js";
  // Nobody sees this if the TV has started.
  script.onload = tellTv;
  document.body.appendChild(script);
})();
