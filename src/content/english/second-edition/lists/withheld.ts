// Made by `npm run words`. docs/credits.md names the sources.
export const withheld: string = `
abort aborted aborticide aborticides abortifacient abortifacients aborting abortion abortionist
abortionists abortions abortive abortively aborts abuse abused abuser abusers abuses abusing abusive
abusively abusiveness addict addicted addicting addiction addictions addicts adulterer adulterers
adulteress adulteresses adulteries adulterine adulterous adultery afterbirth afterbirths airhead
airheads alcoholic alcoholics alcoholism algolagnia amatory amorous amorously amorousness amour
amours amphetamine amphetamines anal anally anorexia anorexic anorexics anus anuses aphrodisia
aphrodisiac aphrodisiacal aphrodisiacs areola areolas arousal arouse aroused arouses arousing arse
arsed arsehole arseholes arses arsing asexual asexuality asexually asphyxia asphyxiant asphyxiate
asphyxiated asphyxiates asphyxiating asphyxiation asphyxiations asphyxiator ass assassin assassinate
assassinated assassinates assassinating assassination assassinations assassins asses asshole
assholes atrocities atrocity autoerotic autoeroticism autoeroticisms autoerotism autoerotisms
autopsied autopsies autopsist autopsy autopsying baccies baccy bagnio bagnios ballsier ballsiest
ballsy barbiturate barbiturates bareback barebacked barf barfed barfing barflies barfly barfs
bastard bastardisation bastardisations bastardise bastardised bastardises bastardising
bastardization bastardizations bastardize bastardized bastardizes bastardizing bastardly bastards
bastardy bastinado bastinadoed bastinadoes bastinadoing bastinados bawd bawdier bawdiest bawdily
bawdiness bawdries bawdry bawds bawdy bawdyhouse bawdyhouses bedpan bedpans beefcake beefcakes
behead beheaded beheading beheads berk berks bestial bestiality bhang bhangs bibulous biddies biddy
bigamist bigamists bigamous bigamy bimbo bimbos birdbrain birdbrained birdbrains bisexual
bisexualism bisexuality bisexually bisexuals bitch bitched bitches bitchier bitchiest bitchily
bitchiness bitching bitchy blackamoor blackamoors blackface blackfaces blockhead blockheads
bloodbath bloodbaths bloodied bloodier bloodies bloodiest bloodily bloodiness bloodletting bloodshed
bloodstain bloodstained bloodstains bloodthirstier bloodthirstiest bloodthirstily bloodthirstiness
bloodthirsty bloody bloodying blotto blowjob blowjobs bludgeon bludgeoned bludgeoning bludgeons
bohunk bollix bollixed bollixes bollixing bollocking bollockings bollocks bondage bonehead
boneheaded boneheads boner boners bong bonged bonging bongs bonk bonked bonking bonks boob boobed
boobies boobing boobs booby booger boogers boong boonies booties booty booze boozed boozer boozers
boozes boozier booziest boozing boozy bordello bordellos bosom bosomed bosoms bosomy boudoir
boudoirs bowel bowels bra braless bras brassiere brassieres breast breasted breasting breasts
brothel brothels bugger buggered buggeries buggering buggers buggery bughouse bulimia bulimic
bulimics bullshit bullshits bullshitted bullshitter bullshitters bullshitting bum bumf bummed bummer
bummers bummest bumming bumph bumpkin bumpkins bums bunghole bungholes burlesque burlesqued
burlesques burlesquing bushman bushmen bustier bustiers bustiest busty butch butchered butcheries
butchering butchery butches butt butted butting buttock buttocks butts buxom buxomness buxomnesses
cadaver cadaverine cadaverines cadaverous cadaverously cadaverousness cadavers callipygean
callipygian callipygous cannabin cannabins cannabis cannabises cannibal cannibalisation cannibalise
cannibalised cannibalises cannibalising cannibalism cannibalistic cannibalization cannibalize
cannibalized cannibalizes cannibalizing cannibals canoodle canoodled canoodles canoodling carnage
carnal carnality carnally castrate castrated castrater castrates castrating castration castrations
castrato castrator castratos catamite cathouse cathouses celibacy celibate celibates centerfold
centerfolds centrefold centrefolds cervical cervices cervix chancre chancres chancroid chancroids
charnel charnels chastity chestier chestiest chesty chickenshit chickenshits chink chinked chinking
chinks chlamydia chlamydias chunder chundered chundering chunders cig cigar cigarette cigarettes
cigarillo cigarillos cigars circumcise circumcised circumcises circumcising circumcision
circumcisions cleavage cleavages climaxed climaxing clit clitoral clitoridectomy clitorides clitoris
clitorises clits cloaca cocaine cocainise cocainised cocainises cocainising cocainism cocainize
cocainized cocainizes cocainizing cock cocked cocker cockers cockfight cockfighting cockfights
cockier cockiest cocking cocks cocksucker cocksuckers cockup cockups cocky cocotte cocottes codeine
codpiece codpieces cohabit cohabitant cohabitants cohabitation cohabited cohabiter cohabiting
cohabits coital coition coitions coitus coke coked cokes coking coloreds colostomies colostomy
coloureds commie commies concubinage concubinary concubine concubines concupiscence concupiscent
condom condoms conjugal conjugality conjugally constipate constipated constipates constipating
constipation consummation consummations contraception contraceptive contraceptives coolie coolies
coon coons coprolalia coprolalias coprology coprophagous coprophilia coprophilous copulate copulated
copulates copulating copulation copulations copulative copulatively copulatives copulatory corpse
corpses courtesan courtesans crackhead crackheads crackpot crackpots crap crapped crapper crappers
crappier crappies crappiest crapping crappy craps crapshoot crapshooter crapshooters crapulence
crapulences crapulent crapulous crapy cretin cretinism cretinoid cretinous cretins cripple crippled
crippler cripplers cripples crippling crone crones crotch crotches crucified crucifies crucifixion
crucifixions crucify crucifying cuckold cuckolded cuckolding cuckoldry cuckolds cumming cums
cunnilingus cunt cunts curvaceous cyanide cybersex dago dagoes dagos dammit damn damnable damnably
damnation damnatory damned damnedest damnify damning damningly damns darkie darkies darky deadbeat
deadbeats debauch debauched debauchee debauchees debaucher debaucheries debauchers debauchery
debauches debauching decapitate decapitated decapitates decapitating decapitation decapitations
decapitator decapitators decolletage decolletages decollete defecate defecated defecates defecating
defecation defecator defecatory deflower deflowered deflowering deflowers deicide demimondaine
demimondaines demimonde deprave depraved depraves depraving depravities depravity derriere derrieres
desex desexed desexes desexing desexualise desexualised desexualises desexualising desexualize
desexualized desexualizes desexualizing deviance deviancy deviant deviants dextroamphetamine
diarrhea diarrheal diarrheic diarrhoea diarrhoeal diarrhoeic dick dicker dickers dickhead dickheads
dicks diddle diddled diddler diddlers diddles diddling dildo dildoes dildos dimwit dimwits dimwitted
dingbat dingbats dingus dinguses dink dipso dipsomania dipsomaniac dipsomaniacal dipsomaniacs dipsos
dipstick dipsticks disembowel disemboweled disemboweling disembowelled disembowelling disembowelment
disembowels dismember dismembered dismembering dismemberment dismembers disrobe disrobed disrobes
disrobing ditsy ditz ditzes dolt doltish doltishly doltishness dolts dominatrices dominatrix dong
donged donging dongs dope doped doper dopers dopes dopey doping dork dorkier dorkiest dorks dorky
dotard dotards douche douched douches douching doxies doxy drug drugged druggie druggies drugging
druggy drugs drunk drunkard drunkards drunken drunkenly drunkenness drunker drunkest drunkometer
drunks dullard dullards dumb dumber dumbest dumbhead dumbly dumbness dumbo dumbos dumpier dumpiest
dumpily dumpiness dumpy dunce dunces dunderhead dunderheads dweeb dweebs dyke dykes ecdysiast
ecdysiasts ecstasy ectopic effed effeminacy effeminate effeminately effing effs egghead eggheads
ejaculate ejaculated ejaculates ejaculating ejaculation ejaculations ejaculator ejaculators
ejaculatory emasculate emasculated emasculates emasculating emasculation emasculative emasculator
emasculatory enema enemas enslave enslaved enslavement enslaver enslaves enslaving entrails enuresis
epididymis episiotomies episiotomy erectile erection erections erogenous erotic erotica erotically
eroticism eroticist erotogenic erotomania eugenic eugenically eugenicist eugenicists eugenics eunuch
eunuchise eunuchize eunuchoidism eunuchs euthanasia euthanize euthanized euthanizes euthanizing
evaginate eviscerate eviscerated eviscerates eviscerating evisceration excrement excremental excreta
excrete excreted excretes excreting excretion excretions excretory executioner executioners
exhibitionism exhibitionist exhibitionistic exhibitionistically exhibitionists exsanguinate
exsanguine faecal faeces faeculence fag fagged fagging faggot faggoting faggots fagot fagoting
fagots fags falsie falsies fannies fanny fart farted farting farts fascism fascist fascistic
fascists fathead fatheaded fatheadedness fatheads fatso fatsoes fatsos fatties fecal feces feck
feculence feculent feebleminded feeblemindedness feeblemindednesses fellatio fellation fellations
fellator feticide feticides fetish fetishes fetishism fetishist fetishistic fetishists filicide
fingering fingerings firebomb firebombed firebombing firebombings firebombs fishwife flagellant
flagellants flagellate flagellated flagellates flagellating flagellation flagellator flagellatory
flasher flashers flatulence flatulencies flatulency flatulent flatulently flatus flay flayed flayer
flayers flaying flays fleshpot fleshpots flog flogged flogger floggers flogging floggings flogs
floozies floozy fondle fondled fondles fondling footsie footsies foreplay foreskin foreskins
fornicate fornicated fornicates fornicating fornication fornicator fornicators fratricidal
fratricide fratricides freak freaking freaks freebase freebased freebases frig frigged frigging
frigidity frigs frottage frottages frotteur frotteurs fruitcake fruitcakes frump frumpier frumpiest
frumpily frumpiness frumpish frumpishly frumpishness frumps frumpy fuck fucked fucker fuckers
fuckhead fuckheads fucking fucks fuehrer fuehrers fuhrer fuhrers gangsta gangstas ganja ganjas
garrote garroted garroter garroters garrotes garroting genital genitalia genitalic genitally
genitals genitourinary genocidal genocidally genocide genocides gestapo gestapos ghetto
ghettoisation ghettoise ghettoised ghettoises ghettoising ghettoization ghettoize ghettoized
ghettoizes ghettoizing ghettos giaour gibbet gibbeted gibbeting gibbets gigolo gigolos gimp gimped
gimping gimps gimpy git gits glans godawful goddammit goddamn goddamned golliwog golliwogs gonad
gonadal gonadic gonadotropic gonadotropin gonadotropins gonads gonococcal gonococci gonococcus
gonorrhea gonorrheal gonorrhoea gonorrhoeal goofball goofballs gook gooks gore gored gores gorier
goriest gorily goriness goring gory goy goyim goyish goys greaseball greaseballs greaser greasers
gringo gringos groin groins grope groped groper gropers gropes groping groupie groupies guillotine
guillotined guillotines guillotining gulag gulags gunman gunmen gynaecologic gynaecological
gynaecologist gynaecologists gynaecology gynecologic gynecological gynecologically gynecologist
gynecologists gynecology gyp gypped gypper gyppers gypping gyps gypsies gypster gypsters gypsy
gypsyish haemorrhoid haemorrhoidal haemorrhoidectomy haemorrhoids hag hags hajji hajjis halfbreed
halfwit halfwits halfwitted hallucinogen hallucinogenic hallucinogenics hallucinogens hangover
hangovers haole harass harassed harasser harassers harasses harassing harassingly harassment
hardcore harelip harelipped harelips harem harems harlot harlotry harlots harridan harridans hashish
heathen heathens hell hellcat hellcats hellhole hellholes hells helluva hemorrhoid hemorrhoidal
hemorrhoidectomy hemorrhoids hermaphrodite hermaphrodites hermaphroditic hermaphroditical
hermaphroditism hermaphroditisms heroin heroins herpes hetaera hetaerism heterosexual
heterosexuality heterosexually heterosexuals hick hickey hickeys hicks hillbillies hillbilly ho hobo
hobos hoes holocaust holocausts homicidal homicide homicides homo homoerotic homoeroticism
homoeroticisms homophile homophobe homophobes homophobia homophobic homos homosexual homosexuality
homosexually homosexuals honkers honkies honky hooch hookah hookahs hooker hookers hooter hooters
hophead hornier horniest horniness horninesses horny horseshit horseshits horsewhip horsewhipped
horsewhipping horsewhips hos hostage hostages hottie hotties houri houris humping hun hunchback
hunchbacked hunchbacks hungover hussies hussy hustler hustlers hymen hymens hysterectomies
hysterectomise hysterectomize hysterectomy idiocies idiocy idiot idiotic idiotically idiotism idiots
ignoramus ignoramuses imbecile imbeciles imbecilic imbecilities imbecility immolate immolated
immolates immolating immolation immolator impale impaled impalement impaler impales impaling
impotence impotency impotent impotently impregnate impregnated impregnates impregnating impregnation
inbred inbreed inbreeder inbreeding inbreeds incest incests incestuous incestuously incestuousness
incubus incubuses inebriant inebriants inebriate inebriated inebriates inebriating inebriation
infanticide infanticides infidel infidelities infidelity infidels inseminate inseminated inseminates
inseminating insemination inseminator intercourse intersex intersexual intoxicant intoxicants
intoxicate intoxicated intoxicates intoxicating intoxication intoxicative invaginate invaginated
invaginates invaginating invagination invaginations ithyphallic jackass jackasses jeez jerk jerks
jew jewfish jigaboo jigaboos jihad jihadist jihadists jihads jimsonweed jockstrap jockstraps junkie
junkier junkies junkiest kafir kafirs kanaka kef keister keisters kif kike kikes kinkier kinkiest
kinkily kinkiness kinky klutz klutzes klutzier klutziest klutziness klutzy knickers knucklehead
knuckleheads kraut krauts labia lamebrain lamebrained lamebrains lascar lascars lascivious
lasciviously lasciviousness latrine latrines laudanum lavatorial laxative laxatives lech leched
lecher lecherous lecherously lecherousness lechers lechery leches leching leman leper lepers lewd
lewder lewdest lewdly lewdness libertine libertines libidinal libidinally libidinous libidinously
libidinousness libido libidos licentious licentiously licentiousness limey limeys limy lingam
lingams lingerie lobotomies lobotomise lobotomised lobotomises lobotomising lobotomization
lobotomize lobotomized lobotomizes lobotomizing lobotomy locoweed locoweeds loo loonier loonies
looniest looniness loony loos lovemaking lowlife lowlifes lube lubed lubes lubing lubra lubricious
lummox lummoxes lunacies lunacy lunatic lunatics lunkhead lunkheads lust lusted lustful lustfully
lustfulness lustfulnesses lustier lustiest lustily lustiness lusting lusts lusty lynch lynched
lyncher lynchers lynches lynching lynchings madhouse madhouses madman madmen madwoman madwomen
maidenhead maidenheads maim maimed maimer maiming maims mainliner mammary mammies mammogram
mammograms mammography mammy mams maniac maniacs manslaughter manslayer marijuana masochism
masochist masochistic masochistically masochists massacre massacred massacres massacring
mastectomies mastectomy mastitis masturbate masturbated masturbates masturbating masturbation
masturbator masturbators masturbatory matricidal matricide matricides meathead meatheads menopausal
menopause menses menstrual menstruate menstruated menstruates menstruating menstruation menstruum
mescal mescalin mescaline mescals mestizo mestizos meth methadone methamphetamine meths mick micks
micturition micturitions midget midgets milf milfs minx minxes miscarriage miscarriages miscarried
miscarries miscarry miscarrying miscegenation mistress mistresses molest molestation molestations
molested molester molesters molesting molests mong mongol mongolism mongoloid mongoloids mongols
morgue morgues moron moronic moronically morons morphia morphine morphinism motherfucker
motherfuckers motherfucking muff muffed muffing muffs mulatto mulattoes muncher munchers murder
murdered murderer murderers murderess murderesses murdering murderous murderously murderousness
murderousnesses murders mutilate mutilated mutilates mutilating mutilation mutilations mutilative
mutilator mutilators naked nakedly nakedness napalm napalmed napalming napalms narc narcoanalysis
narcoma narcose narcoses narcosis narcosynthesis narcotic narcotically narcotics narcotisation
narcotise narcotised narcotises narcotising narcotism narcotization narcotize narcotized narcotizes
narcotizing narcotrafficking narcs naturism naturisms naturist naturists necrophile necrophilia
necrophiliac necrophiliacs necrophilias necrophilic necrophilism necrophilisms necrophilist
necrophobia necropsies necropsy negligee negligees negritude negro negroid nerd nerdier nerdiest
nerds nerdy nicotine nigga niggard niggardliness niggardly niggards niggas niggaz nigger niggerhead
niggers nightie nighties nigrified nigrifies nigrify nigrifying nimrod nimrods nincompoop
nincompoops ninnies ninny nipple nipples nitwit nitwits nonce noncoital nonsexist nonsexual nookie
nooky noose nooses nubile nude nuder nudes nudest nudism nudist nudists nudity nudnik numbskull
numbskulls numskull numskulls nutcase nutcases nuthouse nuthouses nutter nutters nymphet nymphets
nympho nympholepsies nympholepsy nymphomania nymphomaniac nymphomaniacal nymphomaniacs nymphos
obscene obscenely obscener obscenest obscenities obscenity octoroon odalisque odalisques oedipal
ofay ogle ogled ogler oglers ogles ogling onanism onanisms onanist onanistic onanists opiate opiates
opioid opium opiumism ordure orgasm orgasmic orgasmically orgasms orgastically orgiast orgiastic
orgiastically orgies orgy oriental orientals orifice orifices ovarian ovariectomies ovariectomy
ovaries ovary overdose overdosed overdoses overdosing oversexed ovotestis ovulate ovulated ovulates
ovulating ovulation ovulatory paederastic paedogenesis paedological paedologist paedology paedophile
paedophiles paedophilia paedophilic paleface palefaces pantie panties pantywaist pantywaists papism
papist papistical papistry papists papoose papooses paramour paramours paraphilia paraphiliac
parricidal parricide parricides patricidal patricide patricides pederast pederastic pederasts
pederasty pedophile pedophiles pedophilia pedophilic pee peed peeing peeper peepers peepshow
peepshows pees pegging penile penis penises pentobarbital pentobarbitals perinea perineal
perinephrium perineum perineuritis perineurium perv perversion perversions pervert perverted
perverter perverting perverts pervs pessaries pessary peyote phalli phallic phallically phallicism
phallism phallocentric phallocentrism phallus phencyclidine phenobarbital philander philandered
philanderer philanderers philandering philanders piccaninnies piccaninny pickaninnies pickaninny
piddle piddled piddles piddling piker pikers pillock pillocks pimp pimped pimping pimps pinhead
pinheaded pinheads pinko pinkos piss pissed pisser pissers pisses pissing pissoir pissoirs placenta
placental placentals placentas placentation placentations playboy playboys playgirl playgirls pogrom
pogroms polygamist polygamists polygamous polygamously polygamy pom pommies pommy poms ponce ponced
ponces poncing poncy poo pooed poof poofs poofter poofters pooing poon poons poop pooped pooping
poops poos poperies popery popish porn porno pornocracy pornographer pornographers pornographic
pornographically pornography postcoital postorgasmic pothead potheads prat prats premarital prepuce
prepuces preputial priapean priapic priapism priapitis prick pricked pricker prickers pricking
prickings pricks procreate procreated procreates procreating procreation procreational procreative
procreator procuress procuresses promiscuity promiscuous promiscuously promiscuousness
promiscuousnesses prophylactic prophylactics prostate prostates prostitute prostituted prostitutes
prostituting prostitution prurience prurient pruriently psilocybin psilocybins psychedelic
psychedelics psycho psychopath psychopathic psychopathically psychopathist psychopathologic
psychopathological psychopathologies psychopathologist psychopathology psychopaths psychopathy
psychos psychosexual puberty pubes pubescence pubescent pubic pubis pud pudenda pudendum puds puke
puked pukes puking puss pusses pussier pussies pussiest pussy putz putzes pygmies pygmy quadroon
queer queered queerer queerest queering queerly queerness queers quickie quickies randier randiest
randiness randy rape raped raper rapers rapes raping rapist rapists ratbag ratbags raunchier
raunchiest raunchily raunchiness raunchy ravish ravished ravisher ravishers ravishes ravishing
rectal rectally rectum rectums redneck rednecks redskin redskins reefer reefers regicidal regicide
regicides retard retardation retarded retarder retarders retarding retardment retards rimming risque
rotgut roue roues sadism sadist sadistic sadistically sadists sadomasochism sadomasochist
sadomasochistic sadomasochists salacious salaciously salaciousness sambo sapphic sapphics satanism
satanist satanistic satanists satyriasis scatologic scatological scatology schizo schizos schlemiel
schlemiels schmo schmoes schmuck schmucks schnook schnooks scissoring scopophilia screwier screwiest
screwiness screwy scrota scrotal scrotum scum scumbag scumbags scummed scummier scummiest scumming
scummy scums seduce seduced seducer seducers seduces seducible seducing seduction seductions
seductive seductively seductiveness seductress seductresses semen sensual sensualise sensualised
sensualises sensualising sensualism sensualisms sensualist sensualists sensuality sensualize
sensualized sensualizes sensualizing sensually sensualness sensualnesses seppuku seraglio seraglios
sex sexed sexes sexier sexiest sexily sexiness sexing sexism sexist sexists sexless sexlessly
sexlessness sexlessnesses sexological sexologist sexologists sexology sexpot sexpots sext sexting
sexts sexual sexualities sexuality sexually sexy shag shagged shagging shags sheenier sheeniest
sheeny sheila sheilas shiksa shiksas shit shitfaced shithead shitheads shitload shits shitted
shittier shittiest shitting shitty shitwork shylock shyster shysters sicko sickos simp simpleton
simpletons sissier sissies sissiest sissified sissy skinhead skinheads slag slagged slagging slags
slapper slappers slattern slatternliness slatternlinesses slatternly slatterns slaughter slaughtered
slaughterer slaughterers slaughterhouse slaughterhouses slaughtering slaughters slave slaved slaver
slavers slaves slaving sleaze sleazebag sleazebags sleazeball sleazeballs sleazes sleazier sleaziest
sleazily sleaziness sleazy slob slobbed slobbing slobs slut sluts sluttier sluttiest sluttish slutty
smegma smegmas smorgasbord smorgasbords smut smuts smuttier smuttiest smuttiness smutty snog snogged
snogging snogs snot snots snottier snottiest snottily snottiness snotty sod sodded sodding sodomise
sodomised sodomises sodomising sodomite sodomites sodomize sodomized sodomizes sodomizing sodomy
sods sonsofbitches sororicide sot sots sotted sottish sozzled spank spanked spanker spankers
spanking spankings spanks spastic spastically spasticities spasticity spastics speculum speculums
speedball sperm spermaceti spermacetis spermary spermatic spermatid spermatids spermatium
spermatocyte spermatocytes spermatogonium spermatophore spermatophyte spermatophytes spermatozoa
spermatozoid spermatozoids spermatozoon spermic spermicidal spermicide spermicides spermine
spermiogenesis sperms sphincter sphincters spic spics spliff spliffs spreadeagled spunk spunkier
spunkiest spunks spunky squaw squaws squiffier squiffiest squiffy stab stabbed stabber stabbers
stabbing stabbings stabs steatopygia stercoraceous stercoricolous stillbirth stillbirths stillborn
stinko stogie stogies stoned stoner stoners strangle strangled strangler stranglers strangles
strangling strangulate strangulated strangulates strangulating strangulation strappado streetwalker
streetwalkers stripper strippers striptease stripteased stripteaser stripteasers stripteases
strumpet strumpets stupid stupider stupidest stupidities stupidity stupidly stupidness stupids
subhuman subhumans subnormal succubi succubus succubuses suck sucked sucker suckered suckering
suckers sucking sucks suicidal suicidally suicide suicides suppositories suppository suttee suttees
swacked swallower swarth swarthier swarthiest swarthily swarthiness swarthinesses swarthy swastika
swastikas swinger swingers syphilis syphilitic syphilitics syphilology tampon tampons tantra tantric
tartiest tarty teat teats temptress temptresses terrorisation terrorisations terrorise terrorised
terroriser terrorises terrorising terrorism terrorist terroristic terrorists testes testicle
testicles testicular testis testosterone thong thongs threesome threesomes thumbscrew thumbscrews
tippler tipplers tipsier tipsiest tipsy tit titillate titillated titillates titillating
titillatingly titillation tits titties titty tobacco tobacconist tobacconists tobaccos toerag
toerags toke toked tokes toking topless torture tortured torturer torturers tortures torturing
torturous torturously tosser tossers tosspot toyboy toyboys trafficker traffickers trafficking
transsexual transsexualism transsexuality transsexuals transvestism transvestite transvestites
transvestitism transvestitisms trashier trashiest trashiness trashy tribade tribadism trollop
trollops trull tumescence tumescent tumescently turd turds turnon tush tushes tushy twat twats
twattle twerp twerps twink twit twits twitted twitting tyrannicidal tyrannicide tyrannicides
unchaste unchaster unchastest uncircumcised uncircumcision undersexed undies undressing unisexual
unmolested unsex unsexed unsexes unsexing unsexual upchuck upchucked upchucking upchucks ureter
ureters urethra urethrae urethral urethrectomy urethritis urethritises urethroscope urinal urinals
urinalyses urinalysis urinary urinate urinated urinates urinating urination urine uriniferous
urogenital uteri uterine uterus uxoricide vagina vaginae vaginal vaginally vaginas vaginate
vaginectomy vaginismus vaginitides vaginitis vamp vamped vamper vampers vamping vamps vape vaped
vapes vaping vasectomies vasectomise vasectomised vasectomising vasectomize vasectomized
vasectomizes vasectomizing vasectomy venereal venereally venery vibrator vibrators virgin virginal
virginals virginity virgins virile virility vivisect vivisected vivisecting vivisection
vivisectional vivisectionist vivisectionists vivisector vivisects voluptuaries voluptuary voluptuous
voluptuously voluptuousness vomit vomited vomiting vomitings vomitories vomitory vomitous vomits
vomiturition voyeur voyeurism voyeuristic voyeuristically voyeurs vulva vulvae vulval vulvar
vulvitis vulvitises wacko wackos wank wanked wanker wankers wanking wanks wanton wantoned wantoning
wantonly wantonness wantons wazoo wazoos wee weeing weenie weenier weenies weeniest weer wees weest
weirdo weirdos welsh welshed welsher welshers welshes welshing wench wenches wetback wetbacks
whacker whackers whitey whiteys whop whopped whops whore whoredom whoredoms whorehouse whorehouses
whoreish whoremaster whoremasters whores whoreson whoring whorish wiener wieners wienie wienies
willies wimp wimped wimpier wimpiest wimping wimpish wimpishly wimpishness wimpling wimps wimpy wino
winos wittol wog wogs womanise womanised womaniser womanisers womanises womanish womanising womanize
womanized womanizer womanizers womanizes womanizing wop wops wuss wusses wussier wussies wussiest
wussy yid yids yob yobbo yobbos yobs yokel yokels yoni zoophilia zoophilous
`;
