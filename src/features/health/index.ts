// How the site is doing: a page for its admins, and metrics for Prometheus.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { metrics } from './metrics.ts';
import { adminRoutes } from './routes.ts';
import { Watch } from './watch.ts';

export function health(core: Core): Feature {
  const watch = new Watch(core);
  const measuring = metrics(core);
  return {
    ...measuring,
    openRoutes: adminRoutes(core, watch),
    requestEnded(res, summary) {
      watch.see(res.req, summary.client);
      measuring.requestEnded?.(res, summary);
    },
  };
}
