// Copies the field that a button's data-copy names.

export async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  if (field.select) field.select();
  else getSelection().selectAllChildren(field);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard, but the old command still works there.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.copied;
}
