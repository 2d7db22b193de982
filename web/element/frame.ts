// The iframe form: the query sets the element's attributes, and the fragment is its link.
const element = document.createElement('coyote-playground');
for (const [name, value] of new URLSearchParams(location.search)) {
  if (['preset', 'level', 'controls', 'overlays', 'theme'].includes(name)) element.setAttribute(name, value);
}
const applyFragment = (): void => element.setAttribute('config', location.hash);
applyFragment();
window.addEventListener('hashchange', applyFragment);
document.querySelector('main')?.append(element);
