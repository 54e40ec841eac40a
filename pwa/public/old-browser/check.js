if (!"".replaceAll)
  document.body.appendChild(document.createElement("script")).src = document
    .querySelector("[defer]")
    .src.replace("check.js", "instead.js");
