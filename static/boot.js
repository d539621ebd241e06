// The few things that Python cannot do for itself.

// 1. MicroPython cannot catch a JavaScript exception, so calls that may throw go through here.
globalThis.attempt = (target, method, ...args) => {
  try {
    return { error: "", value: target[method](...args) ?? null };
  } catch (error) {
    return { error: error.name, value: null };
  }
};

// 2. Nor can it so much as look at a parent window from another origin.
document.documentElement.toggleAttribute("data-embedded", self !== top);

// 3. Say so when Python never arrives.
{
  const PATIENCE_MS = 30000, GRACE_MS = 3000;
  const boot = document.getElementById("boot");
  const show = (name) => {
    for (const line of boot.querySelectorAll(":scope > p")) line.hidden = line.className !== name;
    boot.dataset.state = name;
  };
  if (location.protocol === "file:" || !document.getElementById("assets")) {
    show("unbuilt");
  } else {
    const fail = () => show("failed");
    // PyScript throws and then carries on where storage is blocked, so an error gets some grace.
    for (const name of ["error", "unhandledrejection"]) {
      addEventListener(name, () => setTimeout(fail, GRACE_MS), true);
    }
    setTimeout(fail, PATIENCE_MS);
    boot.querySelector("a").addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
  }
}
