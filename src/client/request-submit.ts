// Safari before 16 lacks requestSubmit(), which Turbo and the move queue both call.

if (typeof HTMLFormElement.prototype.requestSubmit !== 'function') {
  HTMLFormElement.prototype.requestSubmit = function (this: HTMLFormElement, submitter) {
    if (submitter) return submitter.click();
    const button = Object.assign(document.createElement('button'), { hidden: true });
    this.append(button);
    button.click();
    button.remove();
  };
}

export {};
