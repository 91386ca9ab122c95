// The Print button of the summary, and of a table's own rules.

document.getElementById("print").addEventListener("click", () => print());
