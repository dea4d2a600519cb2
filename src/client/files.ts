// On an iPhone's home screen, a download would fill the app with no way back. There a [data-file] link
// hands its file, under that name, to the share sheet, which can save it.
import { clearTrouble, showTrouble } from './connection.ts';

async function offer(file: File): Promise<void> {
  clearTrouble();
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The sheet opens only just after a tap, and a long history can take longer than that to come.
    if ((error as Error).name === 'NotAllowedError')
      showTrouble('ready', () => void offer(file), 'save');
    else if ((error as Error).name !== 'AbortError') showTrouble('unsaved');
  }
}

async function download({ href, dataset }: HTMLAnchorElement): Promise<void> {
  const response = await fetch(href, { redirect: 'error' });
  if (!response.ok) throw new Error(response.statusText);
  const contents = await response.blob();
  await offer(new File([contents], dataset.file ?? '', { type: contents.type.split(';')[0] }));
}

document.addEventListener('click', (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-file]');
  if (!link || !('standalone' in navigator && navigator.standalone)) return;
  event.preventDefault();
  download(link).catch(() => showTrouble('unfetched'));
});
