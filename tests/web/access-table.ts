// What every route answers to each kind of person. A route with no row fails `access.test.ts`.
//
// A suspended user has the cookie that they held. Addresses name Olive's things: her finished game, her
// challenge, her lobby and her user. Forms are sent empty, so 422 means "allowed, and then refused".
// `open` marks a route that a visitor still reaches while guests are off.
// prettier-ignore
export const TABLE = `
route                                    visitor guest member account suspended admin
GET /healthz                             200 200 200 200 200 200 open
GET /readyz                              200 200 200 200 200 200 open
GET /metrics                             404 404 404 404 404 404 open
GET /manifest.webmanifest                200 200 200 200 200 200 open
GET /favicon.ico                         302 302 302 302 302 302 open
GET /assets/:file                        404 404 404 404 404 404 open
GET /language                            303 303 303 303 303 303 open
POST /language                           422 422 422 422 422 422 open
GET /about                               200 200 200 200 200 200 open
GET /                                    200 200 200 200 200 200

GET /signup                              200 200 303 303 200 303 open
POST /signup                             422 422 422 422 422 422 open
GET /login                               200 200 303 303 200 303 open
POST /login                              422 422 422 422 422 422 open
POST /logout                             303 303 303 303 303 303 open
GET /forgot-password                     200 200 200 200 200 200 open
POST /forgot-password                    303 303 303 303 303 303 open
GET /reset-password/:token               410 410 410 410 410 410 open
POST /reset-password/:token              410 410 410 410 410 410 open

GET /settings                            login 200 200 200 login 200
GET /settings/:form                      303 303 303 303 303 303
POST /settings/name                      login 422 422 422 login 422
POST /settings/preferences               login 422 422 422 login 422
POST /settings/email                     login 403 403 422 login 422
POST /settings/password                  login 403 403 422 login 422
POST /settings/logout-everywhere         login login login login login login
POST /settings/delete                    login 303 422 422 login 422
POST /settings/pictures                  login 422 422 422 login 422
GET /profile                             login 200 200 200 login 200
GET /profile/export.csv                  login 200 200 200 login 200
GET /profile/export.json                 login 200 200 200 login 200

GET /login/second-step                   410 410 303 303 410 303 open
POST /login/second-step                  410 410 303 303 410 303 open
POST /settings/second-step               login 403 403 422 login 422
GET /settings/second-step/app            login 303 303 303 login 303
POST /settings/second-step/app           login 303 303 303 login 303
GET /settings/second-step/codes          login 303 303 303 login 303
POST /settings/second-step/codes         login 403 403 422 login 422
GET /settings/second-step/off            303 303 303 303 303 303
POST /settings/second-step/off           login 403 403 422 login 422
GET /admin/users/:id/clear-second-step   404 404 404 404 404 303 open
POST /admin/users/:id/clear-second-step  404 404 404 404 404 303 open

GET /sso                                 login login login login login login open
POST /sso                                200 200 200 200 200 200 open
GET /sso/callback                        410 410 410 410 410 410 open
GET /sso/new/:ticket                     410 410 410 410 410 410 open
POST /sso/new/:ticket                    410 410 410 410 410 410 open
POST /settings/link-sso                  login 403 403 422 login 422
POST /settings/unlink-sso                login 403 403 422 login 422

GET /play/:kind                          200 200 200 200 200 200
POST /play/:kind                         303 303 303 303 303 303
GET /games/:id                           404 404 404 404 404 404
GET /games/:id/moves                     303 303 303 303 303 303
POST /games/:id/moves                    404 404 404 404 404 404
GET /games/:id/resign                    303 303 303 303 303 303
POST /games/:id/resign                   404 404 404 404 404 404
GET /games/:id/hint                      303 303 303 303 303 303
POST /games/:id/hint                     404 404 404 404 404 404
GET /games/:id/replay                    404 404 404 404 404 404
GET /games/:id/review                    404 404 404 404 404 404
GET /games/:id/retry                     303 303 303 303 303 303
POST /games/:id/retry                    404 404 404 404 404 404
GET /games/drill-:id                     404 404 404 404 404 404
GET /games/drill-:id/moves               303 303 303 303 303 303
POST /games/drill-:id/moves              404 404 404 404 404 404
GET /games/drill-:id/resign              303 303 303 303 303 303
POST /games/drill-:id/resign             404 404 404 404 404 404
GET /train                               200 200 200 200 200 200
GET /train/:kind                         303 303 303 303 303 303
POST /train/:kind                        303 303 303 303 303 303
GET /games/:id/challenge                 303 303 303 303 303 303
POST /games/:id/challenge                404 404 404 404 404 404

GET /daily                               200 200 200 200 200 200
GET /daily/archive                       200 200 200 200 200 200
POST /daily/:kind                        303 303 303 303 303 303
GET /words/:word                         200 200 200 200 200 200
GET /leaderboards                        200 200 200 200 200 200
GET /challenges/:token                   200 200 200 200 200 200
POST /challenges/:token                  303 303 303 303 303 303

GET /lists                               200 200 200 200 200 200
GET /lists/new                           200 200 200 200 200 200
POST /lists                              422 422 422 422 422 422
GET /lists/:token                        200 200 200 200 200 200
GET /lists/:token/play                   303 303 303 303 303 303
POST /lists/:token/play                  422 422 422 422 422 422
GET /lists/:token/edit                   404 404 404 404 404 404
POST /lists/:token/edit                  404 404 404 404 404 404
GET /lists/:token/copy                   303 303 303 303 303 303
POST /lists/:token/copy                  404 404 404 404 404 404
GET /lists/:token/export.csv             404 404 404 404 404 404
POST /lists/:token/delete                404 404 404 404 404 404

GET /clubs/:id/assignments/new           login 404 404 404 login 404
POST /clubs/:id/assignments              login 404 404 404 login 404
GET /assignments/:id                     login 404 404 404 login 404
GET /assignments/:id/:form               303 303 303 303 303 303
POST /assignments/:id/play               login 404 404 404 login 404
GET /assignments/:id/report.csv          login 404 404 404 login 404
GET /assignments/:id/events              404 404 404 404 404 404
GET /assignments/:id/replay/:member/:number login 404 404 404 login 404
POST /assignments/:id/again              login 404 404 404 login 404
GET /assignments/:id/change              login 404 404 404 login 404
POST /assignments/:id/change             login 404 404 404 login 404
POST /assignments/:id/delete             login 404 404 404 login 404

POST /tables                             404 404 404 404 404 404
GET /tables/:token                       200 200 200 200 200 200
GET /tables/:token/:form                 303 303 303 303 303 303
GET /tables/:token/events                404 404 404 404 404 404
POST /tables/:token/join                 303 303 303 303 303 422
POST /tables/:token/leave                404 303 303 303 404 303
POST /tables/:token/remove               404 422 422 422 404 422
POST /tables/:token/start                404 422 422 422 404 422
POST /tables/:token/go-on                404 404 404 404 404 404
POST /tables/:token/rematch              404 404 404 404 404 404

POST /rooms                              303 303 303 303 303 303
GET /rooms/:token/screen                 303 303 303 303 303 303
GET /rooms/:token/host                   303 303 303 303 303 303
GET /rooms/:token/screen/events          404 404 404 404 404 404
GET /rooms/:token/start                  303 303 303 303 303 303
GET /rooms/:token/remove                 303 303 303 303 303 303
GET /rooms/:token/readmit                303 303 303 303 303 303
GET /rooms/:token/hand-over              303 303 303 303 303 303
POST /rooms/:token/start                 403 403 403 403 403 403
POST /rooms/:token/pause                 403 403 403 403 403 403
POST /rooms/:token/resume                403 403 403 403 403 403
POST /rooms/:token/skip                  403 403 403 403 403 403
POST /rooms/:token/end                   403 403 403 403 403 403
POST /rooms/:token/lock                  403 403 403 403 403 403
POST /rooms/:token/unlock                403 403 403 403 403 403
POST /rooms/:token/remove                403 403 403 403 403 403
POST /rooms/:token/readmit               403 403 403 403 403 403
POST /rooms/:token/hand-over             403 403 403 403 403 403
POST /rooms/:token/close                 403 403 403 403 403 403
POST /rooms/:token/take-over             404 404 404 404 404 404

GET /rooms/:token                        200 200 200 200 200 200
GET /rooms/:token/events                 404 404 404 404 404 404
GET /rooms/:token/join                   303 303 303 303 303 303
POST /rooms/:token/join                  422 422 303 303 422 303
GET /rooms/:token/secret                 303 303 303 303 303 303
POST /rooms/:token/secret                404 404 404 404 404 404
POST /rooms/:token/leave                 303 303 303 303 303 303

GET /admin/users                         404 404 404 404 404 200 open
GET /admin/users/:id                     404 404 404 404 404 200 open
GET /admin/users/:id/:form               404 404 404 404 404 404 open
POST /admin/users/:id/rename             404 404 404 404 404 422 open
POST /admin/users/:id/dismiss            404 404 404 404 404 303 open
POST /admin/users/:id/hide               404 404 404 404 404 303 open
POST /admin/users/:id/unhide             404 404 404 404 404 303 open
POST /admin/users/:id/strike             404 404 404 404 404 403 open
POST /admin/users/:id/restore            404 404 404 404 404 403 open
POST /admin/users/:id/suspend            404 404 404 404 404 303 open
POST /admin/users/:id/unsuspend          404 404 404 404 404 303 open
POST /admin/users/:id/promote            404 404 404 404 404 303 open
POST /admin/users/:id/demote             404 404 404 404 404 303 open
POST /admin/users/:id/reset-link         404 404 404 404 404 422 open
POST /admin/users/:id/delete             404 404 404 404 404 422 open
GET /admin/log                           404 404 404 404 404 200 open
GET /report                              200 200 200 200 200 200
POST /report                             422 422 422 422 422 422

GET /join                                200 200 200 200 200 200 open
POST /join                               422 422 422 422 422 422 open
POST /next-player                        303 303 303 303 303 303 open
GET /admin/members                       404 404 404 404 404 303 open
POST /admin/members                      404 404 404 404 404 422 open
GET /admin/users/:id/card                404 404 404 404 404 303 open
POST /admin/users/:id/card               404 404 404 404 404 403 open
GET /admin/cards/:id                     404 404 404 404 404 410 open

GET /clubs                               303 303 200 200 303 200
POST /clubs                              login login 403 422 login 422
GET /clubs/:id                           login 404 404 404 login 404
GET /clubs/:id/people                    login 404 404 404 login 404
GET /clubs/:id/members                   login 404 404 404 login 404
POST /clubs/:id/members                  login 404 404 404 login 404
GET /clubs/:id/cards                     login 404 404 404 login 404
POST /clubs/:id/cards                    login 404 404 404 login 404
GET /clubs/:id/cards/:sheet              login 404 404 404 login 404
GET /clubs/:id/move                      login 404 404 404 login 404
POST /clubs/:id/move                     login 404 404 404 login 404
GET /clubs/:id/remove                    login 404 404 404 login 404
POST /clubs/:id/remove                   login 404 404 404 login 404
GET /clubs/:id/people/:user              login 404 404 404 login 404
POST /clubs/:id/people/:user             login 404 404 404 login 404
POST /clubs/:id/people/:user/leader      login 404 404 404 login 404
POST /clubs/:id/people/:user/release     login 404 404 404 login 404
POST /clubs/:id/people/:user/keep        login 404 404 404 login 404
GET /clubs/:id/name                      login 404 404 404 login 404
POST /clubs/:id/name                     login 404 404 404 login 404
POST /clubs/:id/invitation               login 404 404 404 login 404
POST /clubs/:id/step-down                login 404 404 404 login 404
POST /clubs/:id/leave                    login 404 404 404 login 404
GET /clubs/:id/delete                    login 404 404 404 login 404
POST /clubs/:id/delete                   login 404 404 404 login 404
GET /join/club/:code                     410 410 410 410 410 410
POST /join/club/:code                    410 410 410 410 410 410
GET /release/:token                      410 410 410 410 410 410 open
POST /release/:token                     410 410 410 410 410 410 open

GET /admin/health                        404 404 404 404 404 200 open
GET /admin/health/mail                   404 404 404 404 404 303 open
POST /admin/health/mail                  404 404 404 404 404 422 open

GET /first-admin/:token                  410 410 410 410 410 303 open
POST /first-admin/:token                 410 410 410 410 410 303 open
GET /admin                               404 404 404 404 404 200 open
GET /admin/access                        404 404 404 404 404 303 open
POST /admin/access                       404 404 404 404 404 422 open
GET /admin/about                         404 404 404 404 404 303 open
POST /admin/about                        404 404 404 404 404 422 open
GET /admin/invitations                   404 404 404 404 404 303 open
POST /admin/invitations                  404 404 404 404 404 422 open
POST /admin/invitations/:token/withdraw  404 404 404 404 404 303 open
`;
