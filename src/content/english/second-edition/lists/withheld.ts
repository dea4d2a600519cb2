// Made by `npm run words`. docs/credits.md names the sources.
export const withheld: string = `
abort aborted aborticide aborticides abortifacient abortifacients aborting abortion abortionist
abortionists abortions abortive abortively aborts abuse abused abuser abusers abuses abusing abusive
abusively abusiveness addict addicted addicting addiction addictions addicts adulterer adulterers
adulteress adulteresses adulteries adulterine adulterous adultery airhead airheads alcoholic
alcoholics alcoholism amphetamine amphetamines anal anally anorexia anorexic anorexics anus anuses
aphrodisia aphrodisiac aphrodisiacal aphrodisiacs areola areolas arousal arouse aroused arouses
arousing arse arsed arsehole arseholes arses arsing asexual asexuality asexually ass assassin
assassinate assassinated assassinates assassinating assassination assassinations assassins asses
asshole assholes atrocities atrocity autoerotic autoeroticism autoeroticisms autoerotism
autoerotisms autopsied autopsies autopsist autopsy autopsying barbiturate barbiturates bareback
barebacked barf barfed barfing barfs bastard bastardisation bastardisations bastardise bastardised
bastardises bastardising bastardization bastardizations bastardize bastardized bastardizes
bastardizing bastardly bastards bastardy bastinado bastinadoed bastinadoes bastinadoing bastinados
bawd bawdier bawdiest bawdily bawdiness bawdries bawdry bawds bawdy bawdyhouse bawdyhouses behead
beheaded beheading beheads bestiality bigamist bigamists bigamous bigamy bimbo bimbos birdbrain
birdbrained birdbrains bisexual bisexualism bisexuality bisexually bisexuals bitch bitched bitches
bitchier bitchiest bitchily bitchiness bitching bitchy blackamoor blackamoors blockhead blockheads
bloodbath bloodbaths bloodied bloodier bloodies bloodiest bloodily bloodletting bloodshed bloodstain
bloodstained bloodstains bloodthirstier bloodthirstiest bloodthirstily bloodthirstiness bloodthirsty
bloody bloodying blotto blowjob blowjobs bludgeon bludgeoned bludgeoning bludgeons bohunk bollocking
bollockings bollocks bondage bonehead boneheaded boneheads boner boners bong bonged bonging bongs
bonk bonked bonking bonks boob boobed boobies boobing boobs booby booger boogers boong boonies
booties booty booze boozed boozer boozers boozes boozier booziest boozing boozy bordello bordellos
bosom bosomed bosoms bosomy bowel bowels bra braless bras brassiere brassieres breast breasted
breasting breasts brothel brothels bugger buggered buggeries buggering buggers buggery bulimia
bulimic bulimics bullshit bullshits bullshitted bullshitter bullshitters bullshitting bum bummed
bummer bummers bummest bumming bums bunghole bungholes bustier bustiers bustiest busty butch
butchered butcheries butchering butchery butches butt butted butting buttock buttocks butts buxom
cadaver cadaverine cadaverines cadaverous cadaverously cadaverousness cadavers cannabin cannabins
cannabis cannabises cannibal cannibalisation cannibalise cannibalised cannibalises cannibalising
cannibalism cannibalistic cannibalization cannibalize cannibalized cannibalizes cannibalizing
cannibals carnage carnal carnality carnally castrate castrated castrater castrates castrating
castration castrations castrato castrator castratos catamite chastity chickenshit chickenshits chink
chinked chinking chinks chlamydia chlamydias cigar cigarette cigarettes cigarillo cigarillos cigars
circumcise circumcised circumcises circumcising circumcision circumcisions cleavage cleavages
climaxed climaxing clit clitoral clitoridectomy clitorides clitoris clitorises clits cocaine
cocainise cocainised cocainises cocainising cocainism cocainize cocainized cocainizes cocainizing
cock cocked cocker cockers cockfight cockfighting cockfights cockier cockiest cocking cocks
cocksucker cocksuckers cocky codeine cohabit cohabitant cohabitants cohabitation cohabited cohabiter
cohabiting cohabits coital coition coitions coitus coke coked cokes coking colostomies colostomy
commie commies concubinage concubinary concubine concubines concupiscence concupiscent condom
condoms constipate constipated constipates constipating constipation contraception contraceptive
contraceptives coolie coolies coon coons coprolalia coprolalias coprology coprophagous coprophilia
coprophilous copulate copulated copulates copulating copulation copulations copulative copulatively
copulatives copulatory corpse corpses courtesan courtesans crackhead crackheads crap crapped crapper
crappers crappier crappies crappiest crapping crappy craps crapshoot crapshooter crapshooters
crapulence crapulences crapulent crapulous crapy cretin cretinism cretinoid cretinous cretins
cripple crippled crippler cripplers cripples crippling crone crones crotch crotches crucified
crucifies crucifixion crucifixions crucify crucifying cuckold cuckolded cuckolding cuckoldry
cuckolds cumming cums cunnilingus cunt cunts cybersex dago dagoes dagos dammit damn damnable
damnably damnation damnatory damned damnedest damnify damning damningly damns darkie darkies darky
debauch debauched debauchee debauchees debaucher debaucheries debauchers debauchery debauches
debauching decapitate decapitated decapitates decapitating decapitation decapitations decapitator
decapitators defecate defecated defecates defecating defecation defecator defecatory deflower
deflowered deflowering deflowers deprave depraved depraves depraving depravities depravity derriere
derrieres desex desexed desexes desexing desexualise desexualised desexualises desexualising
desexualize desexualized desexualizes desexualizing dextroamphetamine diarrhea diarrheal diarrheic
diarrhoea diarrhoeal diarrhoeic dick dicker dickers dickhead dickheads dicks diddle diddled diddler
diddlers diddles diddling dildo dildoes dildos dimwit dimwits dimwitted dink dipsomania dipsomaniac
dipsomaniacal dipsomaniacs dipstick dipsticks disembowel disemboweled disemboweling disembowelled
disembowelling disembowelment disembowels dismember dismembered dismembering dismemberment
dismembers dolt doltish doltishly doltishness dolts dominatrices dominatrix dong donged donging
dongs dope doped doper dopers dopes dopey doping dork dorkier dorkiest dorks dorky dotard dotards
douche douched douches douching drug drugged druggie druggies drugging druggy drugs drunk drunkard
drunkards drunken drunkenly drunkenness drunker drunkest drunks dullard dullards dumb dumber dumbest
dumbo dumbos dunce dunces dweeb dweebs dyke dykes ecstasy effeminacy effeminate effeminately effing
ejaculate ejaculated ejaculates ejaculating ejaculation ejaculations ejaculator ejaculators
ejaculatory emasculate emasculated emasculates emasculating emasculation emasculative emasculator
emasculatory enema enemas enslave enslaved enslavement enslaver enslaves enslaving entrails erectile
erection erections erogenous erotic erotica erotically eroticism eroticist erotogenic erotomania
eunuch eunuchise eunuchize eunuchoidism eunuchs euthanasia euthanize euthanized euthanizes
euthanizing evaginate eviscerate eviscerated eviscerates eviscerating evisceration excrement
excremental excreta executioner executioners exhibitionism exhibitionist exhibitionistic
exhibitionistically exhibitionists exsanguinate exsanguine faecal faeces faeculence fag fagged
fagging faggot faggoting faggots fagot fagoting fagots fags fannies fanny fart farted farting farts
fascism fascist fascistic fascists fathead fatheaded fatheadedness fatheads fatso fatsoes fatsos
fatties fecal feces feebleminded feeblemindedness feeblemindednesses fellatio fellation fellations
fellator fetish fetishes fetishism fetishist fetishistic fetishists fingering fingerings flagellate
flagellated flagellates flagellating flagellation flagellator flagellatory flasher flashers
flatulence flatulencies flatulency flatulent flatulently flatus flay flayed flayer flayers flaying
flays flog flogged flogger floggers flogging flogs floozies floozy fondle fondled fondles fondling
foreplay foreskin foreskins fornicate fornicated fornicates fornicating fornication fornicator
fornicators fratricidal fratricide fratricides freak freaking freaks frig frigged frigging frigidity
frigs fuck fucked fucker fuckers fuckhead fuckheads fucking fucks gangsta gangstas ganja ganjas
garrote garroted garroter garroters garrotes garroting genital genitalia genitalic genitally
genitals genocidal genocidally genocide genocides giaour gigolo gigolos glans goddammit goddamn
goddamned golliwog golliwogs gonad gonadal gonadic gonadotropic gonadotropin gonadotropins gonads
gonorrhea gonorrheal gonorrhoea gonorrhoeal gook gooks gore gored gores gorier goriest goriness
goring gory goy goyim goyish goys greaseball greaseballs greaser greasers gringo gringos groin
groins grope groped groper gropers gropes groping guillotine guillotined guillotines guillotining
gunman gunmen gyp gypped gypper gyppers gypping gyps gypsies gypster gypsters gypsy gypsyish
haemorrhoid haemorrhoidal haemorrhoidectomy haemorrhoids hag hags hajji hajjis halfbreed halfwit
halfwits halfwitted hallucinogen hallucinogenic hallucinogenics hallucinogens hangover hangovers
haole harass harassed harasser harassers harasses harassing harassingly harassment hardcore harem
harems harlot harlotry harlots hashish heathen heathens hell hellhole hellholes hells hemorrhoid
hemorrhoidal hemorrhoidectomy hemorrhoids hermaphrodite hermaphrodites hermaphroditic
hermaphroditical hermaphroditism hermaphroditisms heroin heroins herpes heterosexual heterosexuality
heterosexually heterosexuals hick hickey hickeys hicks hillbillies hillbilly ho hobo hobos hoes
holocaust holocausts homicidal homicide homicides homo homoerotic homoeroticism homoeroticisms homos
homosexual homosexuality homosexually homosexuals honkers honkies honky hookah hookahs hooker
hookers hooters hophead hornier horniest horniness horninesses horny horseshit horseshits hos
hostage hostages humping hun hungover hussies hussy hymen hymens idiocies idiocy idiot idiotic
idiotically idiotism idiots imbecile imbeciles imbecilic imbecilities imbecility immolate immolated
immolates immolating immolation immolator impale impaled impalement impaler impales impaling
impotence impotency impotent impotently incest incests incestuous incestuously incestuousness
inebriant inebriants inebriate inebriated inebriates inebriating inebriation infanticide
infanticides infidel infidels inseminate inseminated inseminates inseminating insemination
inseminator intercourse intersex intersexual intoxicant intoxicants intoxicate intoxicated
intoxicates intoxicating intoxication intoxicative invaginate invaginated invaginates invaginating
invagination invaginations ithyphallic jackass jackasses jeez jerk jerks jew jigaboo jigaboos jihad
jihadist jihadists jihads junkie junkier junkies junkiest kafir kafirs keister keisters kike kikes
kinkier kinkiest kinkily kinkiness kinky knickers kraut krauts labia lamebrain lamebrained
lamebrains lascivious lasciviously lasciviousness latrine latrines laudanum laxative laxatives lech
leched lecher lecherous lecherously lecherousness lechers lechery leches leching leper lepers lewd
lewder lewdest lewdly lewdness libertine libertines libidinal libidinally libidinous libidinously
libidinousness libido libidos licentious licentiously licentiousness limey limeys limy lingerie
lobotomies lobotomise lobotomised lobotomises lobotomising lobotomization lobotomize lobotomized
lobotomizes lobotomizing lobotomy loo loonier loonies looniest loony loos lovemaking lowlife
lowlifes lubra lunacies lunacy lunatic lunatics lust lusted lustful lustfully lustfulness
lustfulnesses lusting lusts lynch lynched lyncher lynchers lynches lynching lynchings madhouse
madhouses madman madmen madwoman madwomen maim maimed maimer maiming maims mammies mammy mams
manslaughter marijuana masochism masochist masochistic masochistically masochists massacre massacred
massacres massacring masturbate masturbated masturbates masturbating masturbation masturbator
masturbators masturbatory matricidal matricide matricides meathead meatheads menses menstrual
menstruate menstruated menstruates menstruating menstruation menstruum mescal mescalin mescaline
mescals mestizo mestizos meth methadone methamphetamine meths mick micks micturition micturitions
midget midgets milf milfs minx minxes miscegenation mistress mistresses molest molestation
molestations molested molester molesters molesting molests mong mongol mongolism mongoloid
mongoloids mongols morgue morgues moron moronic moronically morons morphia morphine morphinism
motherfucker motherfuckers motherfucking muff muffed muffing muffs mulatto mulattoes muncher
munchers murder murdered murderer murderers murderess murderesses murdering murderous murderously
murderousness murderousnesses murders mutilate mutilated mutilates mutilating mutilation mutilations
mutilative mutilator mutilators naked nakedly nakedness narc narcoanalysis narcoma narcose narcoses
narcosis narcosynthesis narcotic narcotically narcotics narcotisation narcotise narcotised
narcotises narcotising narcotism narcotization narcotize narcotized narcotizes narcotizing
narcotrafficking narcs necrophile necrophilia necrophiliac necrophiliacs necrophilias necrophilic
necrophilism necrophilisms necrophilist necrophobia negligee negligees negritude negro negroid nerd
nerdier nerdiest nerds nerdy nicotine nigga niggard niggardliness niggardly niggards niggas niggaz
nigger niggerhead niggers nigrified nigrifies nigrify nigrifying nipple nipples nitwit nitwits
noncoital nonsexist nonsexual nookie nooky noose nooses nubile nude nuder nudes nudest nudism nudist
nudists nudity numbskull numbskulls numskull numskulls nutcase nutcases nuthouse nuthouses nutter
nutters nymphet nymphets nympho nympholepsies nympholepsy nymphomania nymphomaniac nymphomaniacal
nymphomaniacs nymphos obscene obscenely obscener obscenest obscenities obscenity octoroon onanism
onanisms onanist onanistic onanists opiate opiates opioid opium opiumism orgasm orgasmic
orgasmically orgasms orgastically orgiast orgiastic orgiastically orgies orgy oriental orientals
ovaries ovary overdose overdosed overdoses overdosing oversexed paederastic paedogenesis
paedological paedologist paedology paedophile paedophiles paedophilia paedophilic pantie panties
papism papist papistical papistry papists papoose papooses paramour paramours parricidal parricide
parricides patricidal patricide patricides pederast pederastic pederasts pederasty pedophile
pedophiles pedophilia pedophilic pee peed peepshow peepshows pees pegging penile penis penises
perinea perineal perinephrium perineum perineuritis perineurium perv perversion perversions pervert
perverted perverter perverting perverts pervs peyote phalli phallic phallically phallicism phallism
phallocentric phallocentrism phallus philander philandered philanderer philanderers philandering
philanders piccaninnies piccaninny pickaninnies pickaninny piddle piddled piddles piddling piker
pikers pimp pimped pimping pimps pinhead pinheaded pinheads piss pissed pisser pissers pisses
pissing pissoir pissoirs playboy playboys pogrom pogroms polygamist polygamists polygamous
polygamously polygamy pom pommies pommy poms poo pooed poof poofs poofter poofters pooing poon poons
poop pooped pooping poops poos porn porno pornocracy pornographer pornographers pornographic
pornographically pornography postcoital postorgasmic pothead potheads priapean priapic priapism
priapitis prick pricked pricker prickers pricking pricks procuress procuresses promiscuity
promiscuous promiscuously promiscuousness promiscuousnesses prophylactic prophylactics prostate
prostates prostitute prostituted prostitutes prostituting prostitution prurience prurient pruriently
psilocybin psilocybins psycho psychopath psychopathic psychopathically psychopathist
psychopathologic psychopathological psychopathologies psychopathologist psychopathology psychopaths
psychopathy psychos psychosexual puberty pubes pubescence pubescent pubic pubis pud pudenda pudendum
puds puke puked pukes puking puss pusses pussier pussies pussiest pussy pygmies pygmy quadroon queer
queered queerer queerest queering queerly queerness queers quickie quickies randier randiest randy
rape raped raper rapers rapes raping rapist rapists raunchier raunchiest raunchily raunchiness
raunchy ravish ravished ravisher ravishers ravishes ravishing rectal rectally rectum rectums redneck
rednecks redskin redskins reefer reefers regicidal regicide regicides retard retardation retarded
retarder retarders retarding retardment retards rimming sadism sadist sadistic sadistically sadists
sadomasochism sadomasochist sadomasochistic sadomasochists salacious salaciously salaciousness sambo
satyriasis scatologic scatological scatology schizo schizos schmuck schmucks scissoring scrota
scrotal scrotum scum scumbag scumbags scummed scummier scummiest scumming scummy scums seduce
seduced seducer seducers seduces seducible seducing seduction seductions seductive seductively
seductiveness seductress seductresses semen sensual sensualise sensualised sensualises sensualising
sensualism sensualisms sensualist sensualists sensuality sensualize sensualized sensualizes
sensualizing sensually sensualness sensualnesses seppuku sex sexed sexes sexier sexiest sexily
sexiness sexing sexism sexist sexists sexless sexlessly sexlessness sexlessnesses sexological
sexologist sexologists sexology sexpot sexpots sext sexting sexts sexual sexualities sexuality
sexually sexy shag shagged shagging shags sheenier sheeniest sheeny shiksa shiksas shit shitfaced
shithead shitheads shitload shits shitted shittier shittiest shitting shitty shitwork shylock
sissier sissies sissiest sissy slapper slappers slattern slatternliness slatternlinesses slatternly
slatterns slaughter slaughtered slaughterer slaughterers slaughterhouse slaughterhouses slaughtering
slaughters slave slaved slaver slavers slaves slaving sleaze sleazebag sleazebags sleazeball
sleazeballs sleazes sleazier sleaziest sleazily sleaziness sleazy slob slobbed slobbing slobs slut
sluts sluttier sluttiest sluttish slutty smegma smegmas smorgasbord smorgasbords smut smuts smuttier
smuttiest smuttiness smutty snog snogged snogging snogs snot snots snottier snottiest snottily
snottiness snotty sod sodded sodding sodomise sodomised sodomises sodomising sodomite sodomites
sodomize sodomized sodomizes sodomizing sodomy sods sonsofbitches sot sots sotted sottish sozzled
spank spanked spanker spankers spanking spankings spanks spastic spastically spasticities spasticity
spastics sperm spermaceti spermacetis spermary spermatic spermatid spermatids spermatium
spermatocyte spermatocytes spermatogonium spermatophore spermatophyte spermatophytes spermatozoa
spermatozoid spermatozoids spermatozoon spermic spermicidal spermicide spermicides spermine
spermiogenesis sperms sphincter sphincters spic spics spliff spliffs spreadeagled spunk spunkier
spunkiest spunks spunky squaw squaws stab stabbed stabber stabbers stabbing stabs stogie stogies
stoned stoner stoners strangle strangled strangler stranglers strangles strangling strangulate
strangulated strangulates strangulating strangulation strappado streetwalker streetwalkers stripper
strippers striptease stripteased stripteaser stripteasers stripteases strumpet strumpets stupid
stupider stupidest stupidities stupidity stupidly stupidness stupids suck sucked sucker suckered
suckering suckers sucking sucks suicidal suicidally suicide suicides suppositories suppository
suttee suttees swallower swastika swastikas swinger swingers syphilis syphilitic syphilitics
syphilology tampon tampons teat teats terrorisation terrorisations terrorise terrorised terroriser
terrorises terrorising terrorism terrorist terroristic terrorists testes testicle testicles
testicular testis thong thongs threesome threesomes tipsier tipsiest tipsy tit titillate titillated
titillates titillating titillatingly titillation tits titties titty tobacco tobacconist tobacconists
tobaccos toke toked tokes toking topless torture tortured torturer torturers tortures torturing
torturous torturously tosser tossers trafficker traffickers trafficking transsexual transsexualism
transsexuality transsexuals transvestism transvestite transvestites transvestitism transvestitisms
tribadism trollop trollops turd turds turnon tush tushes tushy twat twats twattle twerp twerps twink
twit twits twitted twitting uncircumcised uncircumcision undersexed undies undressing unisexual
unsex unsexed unsexes unsexing unsexual upchuck upchucked upchucking upchucks urethra urethrae
urethral urethrectomy urethritis urethritises urethroscope urinal urinals urinary urinate urinated
urinates urinating urination urine urogenital uteri uterine uterus uxoricide vagina vaginae vaginal
vaginally vaginas vaginate vaginectomy vaginismus vaginitides vaginitis vamp vamped vamper vampers
vamping vamps vape vaped vapes vaping vasectomies vasectomise vasectomised vasectomising vasectomize
vasectomized vasectomizes vasectomizing vasectomy venereal venereally vibrator vibrators virgin
virginal virginals virginity virgins vivisect vivisected vivisecting vivisection vivisectional
vivisectionist vivisectionists vivisector vivisects voluptuaries voluptuary voluptuous voluptuously
voluptuousness vomit vomited vomiting vomitings vomitories vomitory vomitous vomits vomiturition
voyeur voyeurism voyeuristic voyeuristically voyeurs vulva vulvae vulval vulvar vulvitis vulvitises
wank wanked wanker wankers wanking wanks wanton wantoned wantoning wantonly wantonness wantons wee
weenie weenier weenies weeniest weer wees weest weirdo weirdos welsh welshed welsher welshers
welshes welshing wench wenches wetback wetbacks whacker whackers whitey whiteys whop whopped whops
whore whoredom whoredoms whorehouse whorehouses whoreish whoremaster whoremasters whores whoreson
whoring whorish willies wimp wimped wimpier wimpiest wimping wimpish wimpishly wimpishness wimpling
wimps wimpy wino winos wog wogs womanise womanised womaniser womanisers womanises womanish
womanising womanize womanized womanizer womanizers womanizes womanizing wop wops wuss wusses wussier
wussies wussiest wussy yid yids yokel yokels zoophilia zoophilous
`;
