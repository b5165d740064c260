"use strict";
const steps = document.querySelectorAll("template");
const [slider, play, back, forward, words] =
  ["slider", "play", "back", "forward", "words"].map(id => document.getElementById(id));
const layers = ["under", "over", "place"].map(id => document.getElementById(id));
const last = steps.length - 1;
let timer = null;

function show(index) {
  slider.value = Math.max(0, Math.min(last, index));
  const [drawing, text] = steps[slider.valueAsNumber].content.cloneNode(true).children;
  [...drawing.children].forEach((part, i) => layers[i].replaceChildren(part));
  words.replaceChildren(text);
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

function move(by) {
  pause();
  show(slider.valueAsNumber + by);
}

function toggle() {
  if (timer !== null) return pause();
  if (slider.valueAsNumber === last) show(0);
  play.textContent = "Pause";
  // A whole run plays in under a minute, and a short one slowly enough to read.
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, Math.min(700, 40000 / last));
}

slider.max = last;
slider.oninput = () => move(0);
back.onclick = () => move(-1);
forward.onclick = () => move(1);
play.onclick = toggle;
document.onkeydown = event => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  // In a table that is too wide, the arrows scroll.
  const scrolls = event.target.matches(".scroll") && event.target.scrollWidth > event.target.clientWidth;
  if (by && !scrolls && !event.altKey && !event.metaKey) {
    event.preventDefault();
    move(by);
  }
};
show(Math.min(1, last));
