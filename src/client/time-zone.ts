const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

document.addEventListener('turbo:before-fetch-request', (event) => {
  Object.assign(event.detail.fetchOptions.headers ?? {}, { 'Time-Zone': timeZone });
});

export {};
