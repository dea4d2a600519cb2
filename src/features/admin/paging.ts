import type { Request } from 'express';
import { template, withQuery, type Part, type Query } from '../../web/page.ts';
import { queryNumber } from '../../web/request.ts';

const LAST_PAGE = 100_000;
const PAGE_SIZE = 25;

const pagerPart = template<{
  page: number;
  pages: number;
  previousPath: string | null;
  nextPath: string | null;
}>('admin/pager');

/** Which of a list's rows the request asks for, and the links to the rest. Past the end is the last page. */
export function paging(
  req: Request,
  total: number,
  path: string,
  query: Query,
): { rows: { skip: number; take: number }; pager: Part | null } {
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(pages, queryNumber(req, 'page', 1, LAST_PAGE));
  const pathTo = (other: number): string | null =>
    other >= 1 && other <= pages ? withQuery(path, { ...query, page: other }) : null;
  const links = { previousPath: pathTo(page - 1), nextPath: pathTo(page + 1) };
  return {
    rows: { skip: (page - 1) * PAGE_SIZE, take: PAGE_SIZE },
    pager: pages > 1 ? pagerPart({ page, pages, ...links }) : null,
  };
}
