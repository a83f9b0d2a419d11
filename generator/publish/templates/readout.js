// A phone cannot point, so a tap on a part of a chart shows what its tooltip says.
const readout = /** @type {HTMLElement} */ (document.querySelector("#readout"));
const MARGIN = 8;

document.querySelector("main")?.addEventListener("click", (event) => {
  const part = /** @type {Element} */ (event.target).closest("[title], rect");
  document.querySelector(".tapped")?.classList.remove("tapped");
  readout.hidden = !part;
  if (!part) return;
  part.classList.add("tapped");
  readout.textContent = part.getAttribute("title") ?? part.textContent;
  // Above the finger, and within the screen.
  const rightmost = document.documentElement.clientWidth - readout.offsetWidth - MARGIN;
  const above = event.clientY - readout.offsetHeight - 2 * MARGIN;
  readout.style.left = `${Math.max(MARGIN, Math.min(event.clientX - readout.offsetWidth / 2, rightmost))}px`;
  readout.style.top = `${window.scrollY + (above < 0 ? event.clientY + 2 * MARGIN : above)}px`;
});
