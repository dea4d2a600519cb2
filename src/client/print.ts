// A [data-print] button prints the page.

document.addEventListener('click', (event) => {
  if ((event.target as Element).closest('[data-print]')) print();
});

export {};
