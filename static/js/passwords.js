// A button beside each password box that shows what was typed.

for (const input of document.querySelectorAll("input[type=password]")) {
  const { show, hide } = input.form.dataset;
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: show });
  button.addEventListener("click", () => {
    const hidden = input.type === "password";
    input.type = hidden ? "text" : "password";
    button.textContent = hidden ? hide : show;
  });
  input.after(button);
}
