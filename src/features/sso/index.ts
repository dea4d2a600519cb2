// Logging in through an OpenID Connect provider. With none set, its routes are a 404.
import type { Core } from '../../core/index.ts';
import type { Feature } from '../../web/feature.ts';
import { settingsCard, userCard } from './cards.ts';
import { exportIdentities } from './export.ts';
import { loginRoutes } from './login-routes.ts';
import { doorPart } from './pages.ts';
import { Provider } from './provider.ts';
import { settingsRoutes } from './settings-routes.ts';

export function sso(core: Core): Feature {
  const provider = core.config.oidc && new Provider(core.config.oidc);
  return {
    openRoutes: loginRoutes(core, provider),
    routes: settingsRoutes(core, provider),
    wayIn: (_req, door) => provider && doorPart(provider.host, door),
    onSettingsPage: async (req, user, form) => provider && settingsCard(req, provider, user, form),
    onUserPage: (_req, subject) => userCard(core, provider, subject),
    exportOf: (userId) => ({ identities: exportIdentities(core, userId) }),
    async userRemoved(tx, userId) {
      await tx.identity.deleteMany({ where: { userId } });
    },
  };
}
