// Made by `npm run words`. docs/credits.md names the sources.
export const common: string = `
a aardvark aback abacus abandon abandoned abandoning abandonment abandons abbey abbot abbreviate
abbreviated abbreviation abbreviations abdicate abdicated abdicating abdomen abdomens abdominal
abduct abducted abducting abduction abductions abducts aberration aberrations abetted abetting abhor
abhorred abhorrent abhors abide abides abiding abilities ability abject ablaze able ably abnormal
abnormalities abnormality abnormally aboard abode abolish abolished abolishing abolition abominable
abomination abominations aboriginal aborigines abound abounded abounding abounds about above
aboveboard abracadabra abrasions abrasive abrasives abreast abridged abroad abrupt abruptly abs
abscess abscessed abscesses absence absences absent absentee absentees absenting absolute absolutely
absolutes absolution absolve absolved absolves absolving absorb absorbed absorbent absorbing absorbs
absorption abstain abstained abstaining abstains abstinence abstract abstracted abstraction
abstractions abstracts absurd absurdities absurdity absurdly abundance abundant abundantly abysmal
abyss abysses academic academically academics academies academy accelerate accelerated accelerates
accelerating acceleration accelerator accelerators accent accents accentuate accentuated accentuates
accept acceptable acceptance acceptances accepted accepting accepts access accessed accesses
accessible accessing accessories accessory accident accidental accidentally accidents acclaim
acclaimed acclaims acclimate acclimated acclimating accolades accommodate accommodated accommodates
accommodating accommodation accommodations accompanied accompanies accompaniment accompanist
accompany accompanying accomplice accomplices accomplish accomplished accomplishes accomplishing
accomplishment accomplishments accord accordance accorded according accordingly accordion accordions
accords accosted account accountability accountable accountant accountants accounted accounting
accounts accredited accrued accumulate accumulated accumulates accumulating accumulation accuracy
accurate accurately accusation accusations accuse accused accuser accusers accuses accusing accustom
accustomed ace aced aces ache ached aches achieve achieved achievement achievements achieves
achieving aching achy acid acidity acids acing acknowledge acknowledged acknowledgement
acknowledgements acknowledges acknowledging acknowledgment acne acorn acorns acoustic acoustics
acquaint acquaintance acquaintances acquainted acquainting acquire acquired acquires acquiring
acquisition acquisitions acquit acquittal acquitted acre acreage acres acrid acrimony acrobat
acrobatic acrobatics acrobats acronym acronyms across acrylic acrylics act acted acting action
actions activate activated activates activating activation active actively activist activists
activities activity actor actors actress actresses acts actual actuality actually acupuncture acute
acutely ad adage adamant adapt adaptable adaptation adaptations adapted adapter adapting adaptive
adaptor adapts add added addendum adder addictive adding addition additional additionally additions
additive additives address addressed addresses addressing adds adept adepts adequate adequately
adhere adhered adherence adheres adhering adhesive adieu adjacent adjective adjectives adjoin
adjoining adjoins adjourn adjourned adjourning adjournment adjourns adjust adjustable adjusted
adjusting adjustment adjustments adjusts adjutant admin administer administered administering
administers administration administrations administrative administrator administrators admins
admirable admirably admiral admirals admiration admire admired admirer admirers admires admiring
admissible admission admissions admit admits admittance admitted admittedly admitting ado adobe
adolescence adolescent adolescents adopt adopted adopting adoption adoptions adoptive adopts
adorable adoration adore adored adores adoring adorn adorned adorning adorns adrenaline adrift ads
adulation adult adulthood adults advance advanced advancement advancements advances advancing
advantage advantaged advantageous advantages advent adventure adventurer adventurers adventures
adventuring adventurous adverb adverbs adversaries adversary adverse adversely adversities adversity
advert advertise advertised advertisement advertisements advertiser advertisers advertises
advertising adverts advice advisable advise advised adviser advisers advises advising advisor
advisories advisors advisory advocate advocated advocates advocating aeon aerial aerials aerobics
aerodynamic aerodynamics aeroplane aeroplanes aerosol aerospace aesthetic aesthetically aesthetics
afar affair affairs affect affected affecting affection affectionate affectionately affections
affects affidavit affidavits affiliate affiliated affiliates affiliation affiliations affinity
affirm affirmation affirmations affirmative affirmed affirming affirms afflicted affliction
afflictions affluent afford affordable afforded affording affords affront affronted aflame afloat
afoot aforementioned afraid afresh aft after afterlife aftermath afternoon afternoons aftershave
afterthought afterthoughts afterward afterwards again against age aged ageing agencies agency agenda
agendas agent agents ages aggravate aggravated aggravates aggravating aggravation aggregate
aggregating aggression aggressive aggressively aggressiveness aggressor aggressors agile agility
aging agitate agitated agitates agitating agitation agitator agitators aglow agnostic ago agonies
agonised agonising agonized agonizing agony agree agreeable agreed agreeing agreement agreements
agrees agricultural agriculture aground ah ahead ahoy aid aide aided aides aiding aids ail ailed
ailing ailment ailments ails aim aimed aiming aimless aimlessly aims air airbag airborne aircraft
aired airfield airfields airing airline airliner airliners airlines airmail airplane airplanes
airport airports airs airship airships airspace airstrip airstrips airtight airwaves airway airy
aisle aisles ajar akin alarm alarmed alarming alarmingly alarmist alarms alas albatross albeit
albino albinos album albums alcohol alcove alcoves ale alert alerted alerting alerts ales alfalfa
algae algebra algebraic algorithm algorithms alias aliases alibi alibied alibiing alibis alien
alienate alienated alienating alienation aliens alight alighted alighting align aligned aligning
alignment aligns alike alimony alive alkali alkaline all allay allayed allaying allegation
allegations allege alleged allegedly alleges allegiance allegiances alleging allegorical allegory
allergic allergies allergy alleviate alleviated alleviates alleviating alley alleys alleyway
alleyways alliance alliances allied allies alligator alligators allocate allocated allocates
allocating allocation allocations allot allotment allotted allow allowable allowance allowances
allowed allowing allows alloy alloys allude alluded alluding allure alluring ally allying almanac
almighty almond almonds almost alms aloft aloha alone along alongside aloof aloud alpha alphabet
alphabetical alphabetically alphabets alpine already alright also altar altars alter alteration
alterations altercation altered altering alternate alternated alternates alternating alternative
alternatively alternatives alternator alternators alters although altitude altitudes alto altogether
altos altruism altruistic aluminium aluminum alumni alumnus always am amassed amassing amateur
amateurish amateurs amaze amazed amazement amazes amazing amazingly ambassador ambassadors amber
ambiance ambidextrous ambience ambient ambiguities ambiguity ambiguous ambition ambitions ambitious
ambivalence ambivalent amble ambled ambrosia ambulance ambulances ambush ambushed ambushes ambushing
amen amenable amend amended amending amendment amendments amends amenities amethyst amethysts
amiable amicable amicably amid amidst amigo amigos amiss ammo ammonia ammunition amnesia amnesty
amoeba amoebas amok among amongst amoral amount amounted amounting amounts amp amphibian amphibians
amphibious ample amplification amplified amplifier amplifiers amplifies amplify amplifying amply
amps amputate amputated amputates amputating amputation amputations amulet amulets amuse amused
amusement amusements amuses amusing an anaconda anaemic anaesthesia anaesthetic anagram anagrams
analog analogies analogous analogs analogue analogues analogy analyse analysed analyser analysers
analyses analysing analysis analyst analysts analytical analyze analyzed analyzer analyzers analyzes
analyzing anarchist anarchists anarchy anathema anatomical anatomy ancestor ancestors ancestral
ancestry anchor anchorage anchored anchoring anchors anchovies anchovy ancient ancients and android
androids anecdote anecdotes anemia anemic anemone anemones anesthesia anesthesiologist anesthetic
anesthetics aneurysm aneurysms anew angel angelic angels anger angered angering angers angina angle
angled angler anglers angles angling angrier angriest angrily angry angst anguish anguished animal
animals animate animated animates animating animation animosities animosity ankle ankles annals
annex annexed annexing annihilate annihilated annihilating annihilation anniversaries anniversary
announce announced announcement announcements announcer announcers announces announcing annoy
annoyance annoyances annoyed annoying annoyingly annoys annual annually annuals annuities annuity
annul annulled annulling annulment anoint anointed anointing anomalies anomalous anomaly anonymity
anonymous anonymously anorak another answer answerable answered answering answers ant antagonise
antagonised antagonises antagonising antagonism antagonist antagonistic antagonists antagonize
antagonized antagonizes antagonizing anteater anteaters antelope antelopes antenna antennae antennas
anterior anthem anthems anthill anthills anthology anthrax anthropological anthropologist
anthropologists anthropology antibiotic antibiotics antibodies antibody anticipate anticipated
anticipates anticipating anticipation antics antidote antidotes antifreeze antiquated antique
antiques antiquing antiquities antiquity antiseptic antiseptics antisocial antithesis antler antlers
antonym antonyms ants anvil anvils anxieties anxiety anxious anxiously any anybody anyhow anymore
anyone anyplace anything anytime anyway anywhere aorta apart apartheid apartment apartments
apathetic apathy ape aperture apes apex apiece aplomb apocalypse apologetic apologies apologise
apologised apologises apologising apologize apologized apologizes apologizing apology apostle
apostles apostrophe apostrophes app appal appalled appalling appallingly appals apparatus
apparatuses apparel apparent apparently apparition apparitions appeal appealed appealing appeals
appear appearance appearances appeared appearing appears appease appeased appeasement appeasing
appendage appendages appended appendicitis appendix appetiser appetisers appetising appetite
appetites appetizer appetizers appetizing applaud applauded applauding applauds applause apple
apples applesauce appliance appliances applicable applicant applicants application applications
applicator applied applies apply applying appoint appointed appointing appointment appointments
appoints appraisal appraisals appraise appraised appraising appreciate appreciated appreciates
appreciating appreciation appreciative apprehend apprehended apprehending apprehension apprehensive
apprentice apprenticed apprentices apprenticing apprised approach approached approaches approaching
appropriate appropriated appropriately appropriation appropriations approval approvals approve
approved approves approving approximate approximated approximately approximates approximating
approximation apps apricot apricots apron aprons apt aptitude aptitudes aptly aqua aquamarine
aquarium aquariums aquatic aquatics aqueduct aqueducts arable arbiter arbiters arbitrarily arbitrary
arbitration arbor arbors arbour arbours arc arcade arcades arcane arced arch archaeological
archaeologist archaeologists archaeology archaic archbishop archbishops arched archer archers
archery arches arching architect architects architectural architecture architectures archive
archived archives archway arcing arcs arctic ardent arduous are area areas arena arenas arguably
argue argued argues arguing argument argumentative arguments aria arias arid arise arisen arises
arising aristocracy aristocrat aristocratic aristocrats arithmetic ark arks arm armada armadillo
armadillos armament armaments armchair armchairs armed armies arming armistice armor armored armory
armour armoured armouries armoury armpit armpits arms army aroma aromas aromatic arose around
arraigned arraignment arrange arranged arrangement arrangements arranges arranging array arrayed
arrays arrears arrest arrested arresting arrests arrival arrivals arrive arrived arrives arriving
arrogance arrogant arrow arrows arsenal arsenals arsenic arson arsonist arsonists art artefact
artefacts arterial arteries artery artful arthritic arthritis artichoke artichokes article articles
articulate articulated articulating articulation artifact artifacts artificial artificially
artillery artist artistic artistically artistry artists arts artwork artworks as asbestos ascend
ascended ascending ascends ascension ascent ascertain ascertained ascertaining ash ashamed ashcan
ashcans ashen ashes ashore ashtray ashtrays aside asinine ask asked askew asking asks asleep
asparagus aspect aspects aspen aspens aspersions asphalt aspiration aspirations aspire aspired
aspires aspirin aspiring aspirins assailant assailants assault assaulted assaulting assaults
assemble assembled assembles assemblies assembling assembly assemblyman assert asserting assertion
assertions assertive asserts assess assessed assessing assessment assessments assessor asset assets
assign assigned assigning assignment assignments assigns assimilate assimilated assimilating
assimilation assist assistance assistant assistants assisted assisting assists associate associated
associates associating association associations associative assorted assortment assume assumed
assumes assuming assumption assumptions assurance assurances assure assured assures assuring
asterisk asterisks astern asteroid asteroids asthma asthmatic asthmatics astonish astonished
astonishes astonishing astonishingly astonishment astound astounded astounding astounds astral
astray astride astrological astrology astronaut astronauts astronomer astronomers astronomical
astronomy astute asylum asylums at ate atheism atheist atheists athlete athletes athletic athletics
atlas atlases atmosphere atmospheres atmospheric atom atomic atoms atone atonement atoning atop
atrocious attach attached attaches attaching attachment attachments attack attacked attacker
attackers attacking attacks attain attained attaining attains attempt attempted attempting attempts
attend attendance attendant attendants attended attending attends attention attentions attentive
attentively attest attested attesting attic attics attire attired attitude attitudes attorney
attorneys attract attracted attracting attraction attractions attractive attractiveness attracts
attribute attributed attributes attributing auburn auction auctioned auctioneer auctioneers
auctioning auctions audacious audacity audible audibles audience audiences audio audit audited
auditing audition auditioned auditioning auditions auditor auditorium auditoriums auditors auditory
audits augment augmented augmenting august aunt auntie aunts aura auras auspicious austere authentic
authenticate authenticated authenticity author authored authorisation authorise authorised
authorises authorising authoritative authorities authority authorization authorize authorized
authorizes authorizing authors autistic auto autobiographical autobiographies autobiography
autograph autographed autographing autographs automate automated automates automatic automatically
automatics automation automobile automobiles automotive autonomous autonomy autopilot autos autumn
autumnal autumns auxiliaries auxiliary avail availability available availed availing avails
avalanche avalanches avarice avenge avenged avenges avenging avenue avenues average averaged
averages averaging averse aversion avert averted averting aviation aviator aviators avid avocado
avocados avoid avoidance avoided avoiding avoids await awaited awaiting awaits awake awaken awakened
awakening awakenings awakens awakes award awarded awarding awards aware awareness away awe awed
awesome awful awfully awhile awkward awkwardly awkwardness awning awnings awoke awoken awry axe axed
axes axing axiom axis axle axles aye ayes azaleas azure baa baas babble babbled babbles babbling
babe babes babied babies baboon baboons baby babying babysat babysit babysits babysitter babysitters
babysitting bachelor bachelors back backbone backbones backdrop backdrops backed backer backers
backfire backfired backfires backfiring backgammon background backgrounds backhand backhanded
backhanding backhands backing backlog backlogged backpack backpacked backpacking backpacks backs
backside backsides backstage backstroke backtrack backtracked backtracking backup backups backward
backwards backwoods backyard backyards bacon bacteria bacterial bacterium bad baddie bade badge
badger badgered badgering badgers badges badly badminton badness baffle baffled baffles baffling bag
bagel bagels baggage bagged bagging baggy bagpipe bagpipes bags baguette bail bailed bailing bails
bait baited baiting baits bake baked baker bakeries bakers bakery bakes baking balance balanced
balances balancing balconies balcony bald balder balding baldness bale baled bales baling balked
ball ballad ballads ballast ballasts balled ballerina ballerinas ballet ballets balling ballistic
ballistics balloon ballooned ballooning balloons ballot balloting ballots ballpark ballparks
ballroom balls balm balmy baloney bamboo bamboos bamboozled ban banal banana bananas band bandage
bandaged bandages bandaging bandana bandanas bandanna bandannas banded bandied banding bandit
bandits bands bandstand bandwagon bandwidth bandy bandying bang banged banging bangle bangs banish
banished banishes banishing banister banisters banjo banjos bank banked banker bankers banking
banknote banknotes bankroll bankrolled bankrolling bankrolls bankrupt bankruptcies bankruptcy
bankrupted bankrupting bankrupts banks banned banner banners banning banquet banqueting banquets
bans banshee banshees banter bantering bap baps baptise baptised baptising baptism baptisms baptize
baptized baptizing bar barb barbarian barbarians barbaric barbarous barbecue barbecued barbecues
barbecuing barbed barber barbers barbershop barbs bard bare bared barefoot barefooted barely bares
bargain bargained bargaining bargains barge barged barges barging baring barista baristas baritone
baritones bark barked barking barks barley barman barn barnacle barnacles barns barnyard barometer
barometers baron barons baroque barracks barrage barred barrel barreled barreling barrelled
barrelling barrels barren barrens barrette barrettes barricade barricaded barricades barricading
barrier barriers barring barrio barrister barristers barroom bars barstool barstools bartender
bartenders barter bartered bartering base baseball baseballs based baseline basement basements bases
bash bashed bashes bashful bashing basic basically basics basil basin basing basins basis bask
basket basketball basketballs baskets basking bass basses bassoon bassoons baste basted basting bat
batch batches batching bath bathe bathed bathes bathing bathrobe bathrobes bathroom bathrooms baths
bathtub bathtubs baton batons bats batsman battalion battalions batted batter battered batteries
battering batters battery batting battle battled battlefield battlefields battleground battles
battleship battleships battling bawl bawled bawling bawls bay baying bayonet bayoneted bayonets
bayou bayous bays bazaar bazaars bazooka bazookas be beach beached beaches beaching beacon beacons
bead beaded beading beads beady beagle beagles beak beaked beaker beakers beaks beam beamed beaming
beams bean beanbag beanbags beaned beanie beaning beans beanstalk bear bearable beard bearded beards
bearer bearers bearing bearings bears beast beasts beat beaten beater beaters beating beatings beats
beautician beauticians beauties beautiful beautifully beautify beauty beaver beavers bebop became
because beckon beckoned beckoning beckons become becomes becoming bed bedbug bedbugs bedclothes
bedded bedding bedlam bedridden bedrock bedroom bedrooms beds bedside bedspread bedspreads bedtime
bedtimes bee beech beef beefed beefing beefs beefy beehive beehives been beep beeped beeper beepers
beeping beeps beer beers bees beeswax beet beetle beetles beetroot beets befall befallen befalls
befitting before beforehand befriend befriended befriending befriends beg began beggar beggars
begged begging begin beginner beginners beginning beginnings begins begrudge begrudged begrudging
begs beguile beguiled beguiling begun behalf behave behaved behaves behaving behavior behavioral
behaviour behavioural beheld behind behinds behold beholder beholding beholds beige being beings
belated belch belched belches belching belfries belfry belie belied belief beliefs belies believable
believe believed believer believers believes believing belittle belittled belittles belittling bell
bellboy bellboys bellhop bellhops bellied bellies belligerent belling bellow bellowed bellowing
bellows bells belly bellybutton bellying belong belonged belonging belongings belongs beloved below
belt belted belting belts bench benched benches benching bend bending bends beneath benediction
benefactor benefactors beneficial beneficiaries beneficiary benefit benefited benefiting benefits
benevolence benevolent benign bent bento bequeath bequeathed bequeathing bequest bereaved
bereavement bereft beret berets berries berry berserk berth berthed berthing berths beseech
beseeching beset beside besides besiege besieged besieges best bested bestow bestowed bestowing
bestows bests bestseller bestsellers bet beta betray betrayal betrayals betrayed betraying betrays
betrothal betrothed bets better bettered bettering betterment betters betting bettors between
beverage beverages beware bewilder bewildered bewildering bewilders bewitch bewitched bewitching
beyond bias biased bib bible biblical bibs bicentennial biceps bicker bickering bicycle bicycles
bicycling bid bidder bidders bidding bide bides biding bids bifocals big bigger biggest biggie
biggies bigmouth bigmouths bigot bigoted bigotries bigotry bigots bike biked biker bikers bikes
biking bikini bikinis bilateral bilaterally bile bilge bilges bilingual bill billboard billboards
billed billfold billiards billing billion billionaire billionaires billions billow billowing billows
bills bin binaries binary bind binder binders binding bindings binds binge binged binges bingo
binoculars bins bio biochemical biochemistry biodegradable biographer biographers biographical
biographies biography biological biologically biologist biologists biology biopsied biopsy bios
biped bipeds bipolar birch birches bird birdcage birdhouse birdie birdied birdies birding birds biro
biros birth birthday birthdays birthed birthing birthmark birthmarks birthplace birthright births
biscuit biscuits bisect bisects bishop bishops bison bistro bit bite bites biting bits bitten bitter
bitterly bitterness bitters bittersweet bizarre blab blabbed blabbermouth blabbing blabs black
blackberries blackberry blackbird blackbirds blackboard blackboards blacked blacken blackened
blackens blacker blackest blacking blackjack blackjacks blacklist blacklisted blackmail blackmailed
blackmailer blackmailers blackmailing blackmails blackness blackout blackouts blacks blacksmith
blacksmiths blacktop bladder bladders blade blades blah blame blamed blameless blames blaming blanch
blanched blanching bland blank blanked blanket blanketed blankets blanking blanks blare blares
blaring blaspheme blasphemed blasphemes blasphemies blaspheming blasphemous blasphemy blast blasted
blaster blasters blasting blastoff blasts blatant blatantly blaze blazed blazer blazers blazes
blazing bleach bleached bleachers bleaches bleaching bleak bleary bleat bleating bleats bled bleed
bleeder bleeders bleeding bleeds bleep bleeped bleeping bleeps blemish blemishes blend blended
blender blenders blending blends bless blessed blesses blessing blessings blew blight blighted
blights blimp blimps blind blinded blindfold blindfolded blindfolding blindfolds blinding blindly
blindness blinds blink blinked blinker blinkers blinking blinks blip blips bliss blissful blissfully
blister blistered blistering blisters blithe blithely blitz blitzed blitzes blitzing blizzard
blizzards bloat bloated bloating bloats blob blobs bloc block blockade blockaded blockades
blockading blockage blockages blockbuster blockbusters blocked blocking blocks blocs blog blogged
blogger bloggers blogging blogs bloke blokes blond blonde blondes blonds blood blooded bloodhound
bloodhounds bloods bloodshot bloodstream bloom bloomed blooming blooms blossom blossomed blossoming
blossoms blot blotch blotched blotches blots blotted blotter blotters blotting blouse blouses blow
blowing blown blowout blowouts blows blowtorch blubber blubbered blubbering blue bluebell bluebells
blueberries blueberry bluebird bluebirds bluegrass blueprint blueprinted blueprints bluer blues
bluff bluffed bluffing bluffs blunder blundered blundering blunders blunt blunted bluntly bluntness
blunts blur blurb blurbs blurred blurring blurry blurs blurt blurted blurting blurts blush blushed
blushes blushing bluster blustering boa boar board boarded boarder boarders boarding boardroom
boards boardwalk boars boas boast boasted boastful boasting boasts boat boating boats bob bobbed
bobbin bobbing bobbins bobcat bobcats bobs bobsled bobsledding bobsleds bode bodes bodice bodies
bodily body bodyguard bodyguards bodywork bog bogeyman bogged bogging boggle boggled boggles bogs
bogus boil boiled boiler boilers boiling boils boisterous bold bolder boldly boldness bologna
bolster bolstered bolsters bolt bolted bolting bolts bomb bombard bombarded bombarding bombardment
bombardments bombards bombed bomber bombers bombing bombings bombs bombshell bond bonded bonding
bonds bone boned bones bonfire bonfires bongo bongos boning bonkers bonnet bonnets bonny bonsai
bonus bonuses bony boo booed boogie boogied boogies booing book bookcase bookcases booked bookends
bookie bookies booking bookings bookkeeper bookkeepers bookkeeping booklet booklets bookmaker
bookmakers bookmark bookmarked bookmarks books bookshelf bookshop bookstore bookstores bookworm
bookworms boom boomerang boomerangs booming booms boon boorish boos boost boosted booster boosters
boosting boosts boot booted booth booths booting bootleg bootlegged bootlegger bootleggers
bootlegging bootlegs boots bop bopped bopping bops border bordered bordering borderline borders bore
bored boredom bores boring born borne borough boroughs borrow borrowed borrowing borrows boss bossed
bosses bossing bossy bot botanical botanist botanists botany botch botched botches both bother
bothered bothering bothers bothersome bots bottle bottled bottleneck bottlenecks bottles bottling
bottom bottomed bottoming bottomless bottoms bough boughs bought boulder boulders boulevard
boulevards bounce bounced bouncer bouncers bounces bouncing bouncy bound boundaries boundary bounded
bounding boundless bounds bounties bountiful bounty bouquet bouquets bourbon bourgeois bourgeoisie
bout boutique boutiques bouts bovine bovines bow bowed bowing bowl bowled bowlegged bowler bowlers
bowling bowls bows box boxcar boxcars boxed boxer boxers boxes boxing boy boycott boycotted
boycotting boycotts boyfriend boyfriends boyhood boyish boys bozo bozos brace braced bracelet
bracelets braces bracing bracket bracketed brackets brag braggart bragged bragging brags braid
braided braiding braids brain brained brainless brains brainstorm brainstorming brainwash
brainwashed brainwashing brainy braise braised brake brakes braking bramble brambles bran branch
branched branches branching brand branded brandies branding brandishing brands brandy brash brass
brasses brat brats bravado brave braved bravely braver bravery braves bravest braving bravo bravos
brawl brawling brawls brawn brawny brays brazen breach breached breaches breaching bread breaded
breading breads breadth breadwinner break breakable breakables breakdown breakdowns breaker breakers
breakfast breakfasted breakfasting breakfasts breaking breaks breakthrough breakthroughs breakup
breakups breath breathe breathed breather breathers breathes breathing breathless breaths
breathtaking bred breed breeder breeders breeding breeds breeze breezed breezes breezing breezy
brethren brevity brew brewed breweries brewery brewing brews bribe bribed bribery bribes bribing
brick bricked bricking bricklayer bricklayers bricks bridal bride bridegroom brides bridesmaid
bridesmaids bridge bridged bridges bridging bridle bridled brief briefcase briefcases briefed
briefest briefing briefings briefly briefs brig brigade brigades bright brighten brightened
brightening brightens brighter brightest brightly brightness brilliance brilliant brilliantly brim
brimming brims brimstone brine bring bringing brings brink brinks briny brisk brisket briskly
bristle bristles bristling britches brittle bro broach broached broad broadband broadcast
broadcasting broadcasts broaden broadened broadening broadens broader broadly broads broadside
broadsides broccoli brochure brochures broil broiled broiler broiling broke broken brokenhearted
broker brokerage brokerages brokered brokering brokers brolly bronchitis bronco broncos bronze
bronzed bronzes brooch brooches brood brooded brooding brook broom brooms broomstick broomsticks
bros broth brother brotherhood brotherly brothers brought brow brown browned brownie brownies
browning browns brownstone brownstones brows browse browser browsers browsing bruise bruised bruises
bruising brunch brunches brunette brunettes brunt brush brushed brushes brushing brutal brutality
brutally brute brutes brutish bubble bubbled bubbles bubbling bubbly buck bucked bucket buckets
bucking buckle buckled buckles buckling bucks buckshot bud buddies budding buddy budge budged budget
budgeted budgeting budgets budgie budgies budging buds buff buffalo buffaloed buffaloes buffed
buffer buffered buffering buffers buffet buffeted buffets buffing buffoon buffoons buffs bug bugged
buggies bugging buggy bugle bugler buglers bugles bugling bugs build builder builders building
buildings builds buildup buildups built bulb bulbous bulbs bulge bulges bulging bulk bulked bulkhead
bulkheads bulking bulky bull bulldog bulldogging bulldogs bulldoze bulldozed bulldozer bulldozers
bulldozes bulldozing bulled bullet bulletin bulletins bulletproof bullets bullfight bullfighter
bullfighters bullfighting bullfights bullfrog bullfrogs bullied bullies bullion bulls bullseye bully
bullying bumblebee bumblebees bumbling bump bumped bumper bumpers bumping bumps bumpy bun bunch
bunched bunches bunching bundle bundled bundles bundling bung bungalow bungalows bunged bungle
bungled bungling bunion bunions bunk bunked bunker bunkers bunkhouse bunking bunks bunnies bunny
buns buoy buoyancy buoyant buoyed buoys burden burdened burdens bureau bureaucracies bureaucracy
bureaucrat bureaucratic bureaucrats bureaus burger burgers burglar burglaries burglars burglary
burgle burgled burgling burial burials buried buries burlap burly burn burned burner burners burning
burns burnt burp burped burping burps burrito burritos burros burrow burrowed burrowing burrows
bursar burst bursting bursts bury burying bus busboy busboys buses bush bushed bushel bushels bushes
bushy busied busier busiest business businesses businessman businessmen businesswoman businesswomen
busing buss bussed busses bussing bust busted busting bustle bustled bustles bustling busts busy
busybodies busybody but butcher butchers butler butlers buts butter buttercup buttercups buttered
butterflies butterfly buttering buttermilk butters butterscotch buttery button buttoned buttonhole
buttonholes buttoning buttons buy buyer buyers buying buys buzz buzzard buzzards buzzed buzzer
buzzers buzzes buzzing by bye bygone bygones bylaws bypass bypassed bypasses bypassing bystander
bystanders byte bytes byways cab cabana cabanas cabaret cabarets cabbage cabbages cabbie cabbies
cabby cabin cabinet cabinets cabins cable cabled cables cabling caboose cabooses cabs cache caches
cackle cackles cackling cacti cactus cad caddie caddied caddies caddy caddying cadence cadet cadets
cads cafe cafes cafeteria cafeterias caffeine cage caged cages cagey cahoots cajole cajoled cajoling
cake caked cakes calamities calamity calcium calculate calculated calculates calculating calculation
calculations calculator calculators calculus calendar calendared calendars calf caliber calibers
calibrate calibrated calibrating calibration calibrations calibre calibres calico call called caller
callers calligraphy calling callous calloused callow calls callus callused calluses calm calmed
calmer calming calmly calms calorie calories calves cam camaraderie camcorder camcorders came camel
camels cameo cameos camera cameraman cameras camouflage camouflaged camouflaging camp campaign
campaigned campaigner campaigning campaigns camped camper campers campfire campfires camping camps
campsite campsites campus campuses cams can canal canals canaries canary cancel canceled canceling
cancellation cancellations cancelled cancelling cancels cancer cancers candid candidacy candidate
candidates candidly candied candies candle candlelight candles candlestick candlesticks candor
candour candy cane caned canes canine canines caning canister canisters canker canned canneries
cannery canning cannon cannonball cannonballs cannons cannot canny canoe canoeing canoes canon
canons canopies canopy cans cantaloupe cantaloupes cantankerous canteen canteens canter canvas
canvases canvass canvassed canvasses canvassing canyon canyons cap capabilities capability capable
capacities capacitor capacitors capacity cape caped caper capers capes capillaries capillary capital
capitalisation capitalise capitalised capitalising capitalism capitalist capitalists capitalization
capitalize capitalized capitalizing capitals capitulate capitulating capped capping cappuccino
cappuccinos caprice caprices capricious caps capsize capsized capsizing capsule capsules captain
captained captaining captains caption captioned captioning captions captivate captivated captivating
captive captives captivity captor captors capture captured captures capturing car caramel caramels
carat carats caravan caravans carbohydrates carbon carbons carbs carburetor carburetors carburettor
carcass carcasses card cardboard carded cardiac cardigan cardigans cardinal cardinals cards care
cared career careers carefree careful carefully careless carelessly carelessness cares caress
caressed caresses caressing caretaker caretakers cargo cargoes caribou caricature caricatured
caricatures caricaturing caring carnation carnations carnival carnivals carnivore carnivores
carnivorous carol caroling carolling carols carotid carotids carousel carousels carousing carp
carpenter carpenters carpentry carpet carpeted carpeting carpets carping carps carriage carriages
carried carrier carriers carries carrion carrot carrots carry carrying cars cart carted cartel
cartels cartilage carting cartography carton cartons cartoon cartoonist cartoonists cartoons
cartridge cartridges carts cartwheel cartwheeling cartwheels carve carved carves carving carvings
cascade cascaded cascades cascading case cased cases cash cashed cashes cashew cashews cashier
cashiered cashiers cashing cashmere casing casings casino casinos cask casket caskets casks
casserole casseroles cassette cassettes cast castaway castaways caste casting castle castles casts
casual casually casuals casualties casualty cat cataclysm cataclysmic catalog cataloged cataloging
catalogs catalogue catalogued catalogues cataloguing catalyst catapult catapulted catapulting
catapults cataracts catastrophe catastrophes catastrophic catatonic catatonics catch catcher
catchers catches catching catchy catechism categorically categories categorise categorised
categorises categorising categorize categorized categorizes categorizing category cater catered
caterer caterers catering caterpillar caterpillars caters catfish cathedral cathedrals catheter
catheters catholic catnap catnapped catnaps catnip cats cattle catwalk catwalks caucus caucuses
caught cauliflower cauliflowers caulk caulking causal causalities causality cause caused causes
causeway causing caution cautioned cautions cautious cautiously cavalier cavaliers cavalry cave
caveat caved caveman cavemen cavern caverns caves caviar caving cavities cavity cavorting caw cawing
caws cease ceased ceasefire ceaseless ceases ceasing cedar cedars ceiling ceilings celebrate
celebrated celebrates celebrating celebration celebrations celebrities celebrity celery celestial
cell cellar cellars cellist cellists cello cellophane cellos cells cellular celluloid cement
cemented cements cemeteries cemetery censor censored censoring censors censorship censure censured
census cent centennial center centered centering centerpiece centerpieces centers centimeter
centimeters centimetre centimetres centipede centipedes central centrally centre centred centres
cents centuries century ceramic ceramics cereal cereals cerebral ceremonial ceremonies ceremony
certain certainly certainties certainty certifiable certificate certificates certified certifies
certify certifying cessation cesspool cesspools chafe chafed chafes chaff chaffs chafing chagrin
chagrined chai chain chained chaining chains chainsaw chainsaws chair chaired chairing chairman
chairs chalet chalice chalk chalkboard chalkboards chalked chalking challenge challenged challenger
challengers challenges challenging chamber chambers chameleon chameleons champ champagne champagnes
champing champion championed championing champions championship championships champs chance chanced
chancellor chances chancing chandelier chandeliers change changeable changed changeover changeovers
changes changing channel channeled channeling channelled channelling channels chant chanted chanting
chants chaos chaotic chap chapel chapels chaperon chaperone chaperoned chaperones chaperoning
chaperons chaplain chaplains chapped chapping chaps chapter chapters char character characterise
characterised characterises characterising characteristic characteristically characteristics
characterize characterized characterizes characterizing characters charade charades charcoal
charcoals charge charged charger charges charging chariot chariots charisma charismatic charitable
charities charity charlatan charlatans charm charmed charmer charmers charming charms charred
charring chart charted charter chartered chartering charters charting charts chase chased chaser
chasers chases chasing chasm chasms chassis chaste chat chatbot chatbots chateau chateaus chats
chatted chatter chatterbox chattered chattering chatters chatting chatty chauffeur chauffeured
chauffeuring chauffeurs chauvinist cheap cheapen cheapened cheapens cheaper cheapest cheaply
cheapskate cheapskates cheat cheated cheater cheaters cheating cheats check checkbook checkbooks
checked checker checkered checkers checking checklist checkmate checkout checkpoint checkpoints
checks checkup checkups cheddar cheek cheekbones cheeks cheeky cheep cheeping cheer cheered cheerful
cheerfully cheering cheerleader cheerleaders cheerleading cheers cheery cheese cheeseburger
cheeseburgers cheesecake cheesecakes cheesed cheeses cheesing cheesy cheetah cheetahs chef chefs
chemical chemically chemicals chemist chemistry chemists chemotherapy cheque cheques cherish
cherished cherishes cherishing cherries cherry cherub cherubs chess chest chestnut chestnuts chests
chew chewed chewing chews chewy chic chick chicken chickened chickening chickenpox chickens chicks
chief chiefly chiefs chieftain chieftains chiffon child childbirth childhood childhoods childish
childless childlike children chili chilies chill chilled chilli chillies chilling chills chilly
chime chimed chimes chiming chimney chimneys chimp chimpanzee chimpanzees chimps chin china chinning
chins chintz chip chipmunk chipmunks chipped chipper chippers chipping chippy chips chiropractor
chiropractors chirp chirping chirps chisel chiseled chiseling chiselled chiselling chisels chitchat
chitchatting chivalrous chivalry chloride chlorine chloroform chloroformed chlorophyll chocolate
chocolates choice choices choir choirs choke choked chokes choking cholera cholesterol choose
chooses choosing choosy chop chopped chopper choppered choppers chopping choppy chops chopstick
chopsticks choral chord chords chore choreographer choreographers choreography chores chorus
choruses chose chosen chow chowder chowing chows christen christened christening christenings chrome
chromium chromosome chromosomes chronic chronically chronicle chronicled chronicles chronicling
chronological chronologically chronology chrysanthemum chrysanthemums chubby chuck chucked chucking
chuckle chuckled chuckles chuckling chucks chuffed chug chugged chugging chugs chum chumming chummy
chump chumps chums chunk chunks chunky church churches churn churned churning churns churro churros
chute chutes ciabatta cider cinch cinched cinches cinder cindering cinders cinema cinemas cinnamon
cipher ciphers circa circle circled circles circling circuit circuitry circuits circular circulars
circulate circulated circulates circulating circulation circulations circulatory circumference
circumstance circumstances circumstantial circumvent circumvented circumventing circus circuses
cirrhosis cistern citation citations cite cited cites cities citing citizen citizens citizenship
citrus city civic civics civil civilian civilians civilisation civilisations civilise civilised
civilising civility civilization civilizations civilize civilized civilizing clack clacking clad
claim claimed claiming claims clairvoyance clairvoyant clairvoyants clam clamber clambered clammed
clamming clammy clamoring clamour clamouring clamours clamp clamped clamping clamps clams clan
clandestine clang clanging clangs clank clanked clanking clanks clans clap clapped clapper clapping
claps claptrap claret clarification clarifications clarified clarify clarifying clarinet clarinets
clarity clash clashed clashes clashing clasp clasped clasping clasps class classed classes classic
classical classics classification classifications classified classifieds classifies classify
classifying classmate classmates classroom classrooms classy clatter clattering clatters clause
clauses claustrophobia claustrophobic clavicle clavicles claw clawed clawing claws clay clean
cleaned cleaner cleaners cleanest cleaning cleanliness cleanly cleans cleanse cleansed cleanser
cleansers cleanses cleansing cleanup clear clearance clearances cleared clearer clearest clearing
clearings clearly clears cleat cleats cleave cleaved cleaver cleavers cleaves cleaving clef cleft
clemency clench clenched clenches clenching clergy clergyman cleric clerical clerics clerk clerked
clerking clerks clever cleverer cleverest cleverly cleverness cliche cliched cliches click clickbait
clicked clicking clicks client clientele clients cliff cliffs climactic climate climates climax
climaxes climb climbed climber climbers climbing climbs climes clinch clinched clinches clinching
cling clinging clings clinic clinical clinically clinics clink clinking clinks clip clipboard
clipboards clipped clipper clippers clipping clippings clips clique cliques cloak cloaked cloaking
cloakroom cloaks clobber clobbered clobbering clobbers clock clocked clocking clocks clockwise
clockwork clod clods clog clogged clogging clogs cloister cloistered cloisters clone cloned clones
cloning close closed closely closeness closer closes closest closet closeted closets closing closure
closures clot cloth clothe clothed clothes clothesline clotheslines clothespin clothespins clothing
cloths clots clotted clotting cloud clouded clouding clouds cloudy clout clouts clove clover clovers
cloves clown clowned clowning clowns club clubbed clubbing clubhouse clubhouses clubs cluck clucked
clucking clucks clue clued clueless clues clump clumped clumping clumps clumsily clumsiness clumsy
clung clunk clunked clunks cluster clustered clustering clusters clutch clutched clutches clutching
clutter cluttered cluttering clutters coach coached coaches coaching coal coalition coalitions coals
coarse coast coastal coasted coaster coasters coasting coastline coastlines coasts coat coated
coating coats coax coaxed coaxing cob cobalt cobble cobbled cobbler cobblers cobra cobras cobs
cobweb cobwebs cockeyed cockpit cockpits cockroach cockroaches cocktail cocktails cocoa coconut
coconuts cocoon cocooned cocoons cod code coded codes coding coed coeds coefficient coefficients
coerce coerced coerces coercing coercion coexist coexisted coexistence coexisting coffee coffeehouse
coffeehouses coffees coffers coffin coffins cog cogent cognac cognacs cognitive cogs coherence
coherent coil coiled coiling coils coin coincide coincided coincidence coincidences coincidental
coincidentally coincides coinciding coined coining coins cola colander colas cold colder coldest
coldness colds coleslaw colic collaborate collaborated collaborates collaborating collaboration
collaborator collaborators collage collages collapse collapsed collapses collapsible collapsing
collar collarbone collarbones collared collars collate collated collateral collating colleague
colleagues collect collected collectibles collecting collection collections collective collectively
collector collectors collects college colleges collegiate collide collided collides colliding collie
collies collision collisions collusion cologne colon colonel colonels colonial colonials colonies
colonisation colonise colonised colonising colonists colonization colonize colonized colonizing
colons colony color colored colorful coloring colorless colors colossal colour coloured colourful
colouring colourless colours colt colts column columnist columnists columns coma comas comatose comb
combat combatant combatants combating combative combed combination combinations combine combined
combines combing combining combo combos combs combustible combustibles combustion come comeback
comebacks comedian comedians comedies comedy comely comes comet comets comfort comfortable
comfortably comforted comforter comforters comforting comforts comfy comic comical comics coming
comings comma command commandant commanded commandeer commandeered commandeering commander
commanders commanding commandment commandments commando commandos commands commas commemorate
commemorated commemorates commemorating commemorative commence commenced commencement commences
commencing commend commendable commendation commendations commended commending commends comment
commentaries commentary commentator commentators commented commenting comments commerce commercial
commercialism commercially commercials commiserate commission commissioned commissioner
commissioners commissioning commissions commit commitment commitments commits committed committee
committees committing commodities commodity commodore commodores common commoner commoners commonly
commonplace commons commonwealth commotion communal commune communed communes communicable
communicate communicated communicates communicating communication communications communicator
communicators communing communion communique communiques communism communist communists communities
community commute commuted commuter commuters commutes commuting compact compacted compacts
companies companion companions companionship company comparable comparative comparatively compare
compared compares comparing comparison comparisons compartment compartments compass compassed
compasses compassion compassionate compatibility compatible compatriots compel compelled compelling
compels compensate compensated compensates compensating compensation compensations compete competed
competence competences competent competes competing competition competitions competitive
competitiveness competitor competitors compilation compile compiled compiler compiling complacency
complacent complain complained complaining complains complaint complaints complement complementary
complemented complements complete completed completely completeness completes completing completion
complex complexes complexion complexions complexities complexity compliance compliant complicate
complicated complicates complicating complication complications complicity complied complies
compliment complimentary complimented complimenting compliments comply complying component
components compose composed composer composers composes composing composite composition compositions
compost composure compound compounded compounding compounds comprehend comprehending comprehends
comprehensible comprehension comprehensive compress compressed compresses compressing compression
comprise comprised comprises comprising compromise compromised compromises compromising compulsion
compulsions compulsive compulsories compulsory compunction computation computations compute computed
computer computerised computerized computers computes computing comrade comrades comradeship con
concatenate concave conceal concealed concealing concealment conceals concede conceded conceding
conceit conceited conceivable conceivably conceive conceived conceives conceiving concentrate
concentrated concentrates concentrating concentration concentrations concentric concept conception
conceptions concepts conceptual concern concerned concerning concerns concert concerted concerto
concertos concerts concession concessions concierge concise conclude concluded concludes concluding
conclusion conclusions conclusive conclusively concoct concocted concocting concoction concoctions
concourse concrete concur concurred concurrent concurrently concurs concussion concussions condemn
condemnation condemned condemning condemns condensation condense condensed condenses condensing
condescend condescended condescending condiment condiments condition conditional conditioned
conditioner conditioners conditioning conditions condo condolence condolences condominium
condominiums condone condoned condones condoning condor condors condos conducive conduct conducted
conducting conductor conductors conducts conduit conduits cone cones confection confections
confederacy confederate confederates confederation confer conference conferences conferencing
conferred conferring confers confess confessed confesses confessing confession confessional
confessions confetti confidant confidants confide confided confidence confidences confident
confidential confidentiality confidentially confidently confides confiding configuration
configurations configure configured confine confined confinement confines confining confirm
confirmation confirmations confirmed confirming confirms confiscate confiscated confiscates
confiscating conflict conflicted conflicting conflicts conform conformed conforming conformity
conforms confound confounded confounding confounds confront confrontation confrontations confronted
confronting confronts confuse confused confuses confusing confusion confusions conga congas
congenial congenital congested congestion conglomerate conglomerates congratulate congratulated
congratulates congratulating congratulations congregate congregated congregating congregation
congregations congress congressman congressmen congresswoman congruent conifer conjecture
conjectures conjecturing conjugate conjugated conjugating conjunction conjure conjured conjures
conjuring conker conkers connect connected connecting connection connections connector connects
conned conning conniving connoisseur connoisseurs connotation connotations conquer conquered
conquering conqueror conquerors conquers conquest conquests cons conscience consciences
conscientious conscious consciously consciousness consciousnesses consecrate consecrated consecutive
consensus consent consented consenting consents consequence consequences consequent consequently
conservation conservationist conservative conservatives conservatories conservatory conserve
conserved conserving consider considerable considerably considerate consideration considerations
considered considering considers consign consigned consigning consignment consist consisted
consistencies consistency consistent consistently consisting consists consolation consolations
console consoled consoles consolidate consolidated consolidating consolidation consoling consonant
consonants consort consorted consorting consortium consorts conspicuous conspiracies conspiracy
conspirator conspirators conspire conspired conspires conspiring constable constables constancy
constant constantly constants constellation constellations constituency constituent constituents
constitute constituted constitutes constituting constitution constitutional constitutionally
constitutionals constitutions constrain constrained constrains constraint constraints construct
constructed constructing construction constructions constructive constructs construe construed
consul consular consulate consulates consult consultant consultants consultation consultations
consulted consulting consults consume consumed consumer consumerism consumers consumes consuming
consummate consummated consummating consumption contact contacted contacting contacts contagion
contagious contain contained container containers containing containment contains contaminate
contaminated contaminates contaminating contamination contemplate contemplated contemplates
contemplating contemplation contemporaries contemporary contempt contemptible contemptuous contend
contended contender contenders contending contends content contented contention contentious
contentment contents contest contestant contestants contested contesting contests context continent
continental continents contingencies contingency contingent contingents continual continually
continuance continuances continuation continue continued continues continuing continuity continuous
continuously continuum contour contoured contouring contours contraband contract contracted
contracting contraction contractions contractor contractors contracts contractual contradict
contradicted contradicting contradiction contradictions contradictory contradicts contraption
contraptions contrary contrast contrasted contrasting contrasts contravention contribute contributed
contributes contributing contribution contributions contributor contributors contrite contrition
contrive contrived contriving control controllable controlled controller controllers controlling
controls controversial controversies controversy contusions convalescent convene convened convenes
convenience conveniences convenient conveniently convening convent convention conventional
conventions convents converge converged convergence converging conversation conversational
conversations converse conversed conversely conversing conversion conversions convert converted
converter converters convertible convertibles converting converts convex convey conveyance
conveyances conveyed conveying conveyor conveys convict convicted convicting conviction convictions
convicts convince convinced convinces convincing convincingly convoluted convoy convoys convulsing
convulsion convulsions coo cooing cook cookbook cookbooks cooked cooker cookie cookies cooking
cookout cookouts cooks cool cooled cooler coolers coolest cooling cools coop cooped cooperate
cooperated cooperates cooperating cooperation cooperative coordinate coordinated coordinates
coordinating coordination coordinator coordinators coos cop cope coped copied copier copiers copies
copilot coping copious copiously copped copper coppers copping cops copter copters copy copycat
copycats copycatting copying copyright copyrighted coral corals cord cordial cordially cordless
cordon cordoned cordoning cords corduroy corduroys core cores cork corked corking corks corkscrew
corkscrews corn cornbread cornea corneas corned corner cornered cornering corners cornerstone
cornerstones cornet cornflakes corning cornmeal corns cornstarch corny corollary coronaries coronary
coronation coronations coroner coroners corporal corporals corporate corporation corporations corps
corpus corpuscle corpuscles corral corralled corralling corrals correct corrected correcting
correction correctional corrections corrective correctly correctness corrects correlate correlated
correlates correlating correlation correspond corresponded correspondence correspondent
correspondents corresponding corresponds corridor corridors corroborate corroborated corroborates
corroborating corroboration corroded corrosion corrosive corrosives corrupt corrupted corruptible
corrupting corruption corruptions corrupts corsage corsages corset corsets cortex cosmetic cosmetics
cosmic cosmologies cosmology cosmonaut cosmonauts cosmopolitan cosmopolitans cosmos cosplay cost
costed costing costly costs costume costumed costumes costuming cosy cot cotillion cotillions cots
cottage cottages cotton cottons cottontail cottonwood cottonwoods couch couched couches couching
cougar cougars cough coughed coughing coughs could council councillor councilman councilor councils
counsel counseled counseling counselled counselling counsellor counsellors counselor counselors
counsels count countable countdown counted countenance counter counteract counteracting counteracts
counterattack counterattacked counterattacks counterbalance counterclockwise countered counterfeit
counterfeited counterfeiting counterfeits countering counterpart counterparts counterproductive
counters countersign countersigned countess countesses counties counting countless countries country
countryman countrymen countryside counts county coup couple coupled couples coupling couplings
coupon coupons coups courage courageous courageously courgette courgettes courier couriers course
coursed courses coursing court courted courteous courtesies courtesy courthouse courting courtroom
courtrooms courts courtship courtships courtyard cousin cousins cove covenant covenants cover
coverage covered covering coverings covers covert covertly coverts coves covet coveted coveting
covets cow coward cowardice cowardly cowards cowboy cowboys cowed cower cowered cowering cowgirl
cowgirls coworker coworkers cows coy coyote coyotes cozier cozies cozy crab crabbed crabbing crabby
crabs crack cracked cracker crackers cracking crackle crackles crackling cracks cradle cradled
cradles cradling craft crafted crafting crafts craftsman craftsmanship craftsmen crafty crag cram
crammed cramming cramp cramped cramping cramps cranberries cranberry crane craned cranes craning
cranium crank cranked cranking cranks cranky crannies cranny crash crashed crashes crashing crass
crate crated crater craters crates crating crave craved craves craving cravings crawl crawled
crawling crawls crayon crayons craze crazed crazier crazies craziest craziness crazy creak creaked
creaking creaks creaky cream creamed creaming creams creamy crease creased creases create created
creates creating creation creations creative creatively creativity creator creators creature
creatures credence credentials credibility credible credit credited crediting creditors credits
credo creed creeds creek creeks creep creeping creeps creepy cremate cremated cremating cremation
crepe crepes crept crescendo crescendos crescent crescents crest crested crests crevice crevices
crew crewed crewman crews crib cribbed cribbing cribs cricket crickets cried cries crime crimes
criminal criminally criminals crimp crimped crimping crimson cringe cringed cringing crinkle
crinkled crinkles crises crisis crisp crisper crisps crispy crisscross crisscrossed crisscrossing
criteria criterion critic critical critically criticise criticised criticises criticising criticism
criticisms criticize criticized criticizes criticizing critics critique critiqued critiques
critiquing critter critters croak croaked croaking croaks croc crochet crocheted crocheting crochets
crock crocked crockery crocks crocodile crocodiles crocs crocus croissant croissants cronies crony
crook crooked crooks croon crooned crooning crop cropped cropping crops croquet cross crossbow
crossbows crossed crosses crossfire crosshairs crossing crossings crossover crossroad crossroads
crosswalk crosswalks crossword crosswords crouch crouched crouching crow crowbar crowbars crowd
crowded crowdfunding crowding crowds crowed crowing crown crowned crowning crowns crows crucial
crucifix crucifixes crud crude crudely cruel crueler cruelest crueller cruelly cruelties cruelty
cruise cruised cruiser cruisers cruises cruising crumb crumbed crumble crumbled crumbles crumbling
crumbs crummy crumpet crumpets crumple crumpled crumples crunch crunched crunches crunching crunchy
crusade crusader crusaders crusades crusading crush crushed crushes crushing crust crustacean
crustaceans crusted crusts crusty crutch crutches crux cry crybabies crybaby crying crypt cryptic
crypts crystal crystallised crystallized crystals cub cube cubed cubes cubic cubicle cubicles cubing
cubs cuckoo cuckoos cucumber cucumbers cud cuddle cuddled cuddles cuddling cuddly cue cued cues cuff
cuffed cuffing cufflink cufflinks cuffs cuing cuisine cuisines culinary culminating culmination
culpable culprit culprits cult cultivate cultivated cultivates cultivating cultivation cults
cultural culturally culture cultured cultures culturing cumbersome cumulative cunning cunningly cup
cupboard cupboards cupcake cupcakes cupful cupid cuppa cupped cupping cups curable curator curators
curb curbing curbs curd curdle curdled curdles curds cure cured cures curfew curfews curing curio
curios curiosities curiosity curious curiously curl curled curling curls curly currant currants
currencies currency current currently currents curriculum curried curry currying curse cursed curses
cursing cursor cursory curtain curtained curtains curtsies curtsy curtsying curvature curvatures
curve curveball curveballs curved curves curving cushion cushioned cushions cuss cussed cussing
custard custards custodial custodian custodians custody custom customary customer customers
customise customised customize customized customs cut cutback cutbacks cute cuter cutest cuticle
cuticles cutlery cutlet cutlets cutoff cutoffs cuts cutter cutters cutthroat cutthroats cutting
cuttings cyber cyberspace cycle cycled cycles cyclic cycling cyclist cyclists cyclone cyclones
cylinder cylinders cylindrical cymbal cymbals cynic cynical cynicism cynics cypress cyst cysts czar
czars dab dabbed dabbing dabble dabbled dabbles dabbling dabs dachshund dachshunds dad daddies daddy
dads daemon daffodil daffodils daft dagger daggers dailies daily dainties dainty daiquiri daiquiris
dairy dais daisies daisy dally dallying dam damage damaged damages damaging dame dames dammed damp
dampen dampened dampening dampens damper dampers damping dams damsel damsels dance danced dancer
dancers dances dancing dandelion dandelions dandies dandruff dandy danger dangerous dangerously
dangers dangle dangled dangles dangling dank danker dapper dare dared daredevil daredevils dares
daring dark darken darkened darkening darkens darker darkest darkness darkroom darling darlings darn
darned darning dart darted darting darts dash dashboard dashboards dashed dashes dashing dastardly
data database databases date dated dates dating daub daubing daubs daughter daughters daunting
dawdle dawdling dawn dawned dawning dawns day daybreak daydream daydreamed daydreaming daydreams
daylight daylights days daytime daze dazed dazzle dazzled dazzles dazzling deacon deacons deactivate
deactivated deactivating dead deaden deadened deadens deadlier deadliest deadline deadlines deadly
deaf deafen deafened deafening deafness deal dealer dealers dealership dealerships dealing dealings
deals dealt dear dearer dearest dearly dears death deathbed deathbeds deaths debased debasement
debatable debate debated debates debating debilitating debit debits debonair debrief debriefed
debriefing debriefings debris debt debtor debtors debts debug debugger debugging debut debutante
debutantes debuted debuts decade decadence decadent decades decaf decanter decathlon decathlons
decay decayed decaying decays deceased deceit deceitful deceits deceive deceived deceives deceiving
decency decent decently deception deceptions deceptive decibel decibels decide decided decidedly
decides deciding decimal decimals decimate decimated decimating decipher deciphered deciphering
deciphers decision decisions decisive deck decked decking decks declaration declarations declare
declared declares declaring decline declined declines declining decode decoded decoder decoding
decompose decomposed decomposes decomposing decomposition decor decorate decorated decorates
decorating decoration decorations decorative decorator decorators decorum decoy decoyed decoying
decoys decrease decreased decreases decreasing decree decreed decrees decrepit dedicate dedicated
dedicates dedicating dedication dedications deduce deduced deducing deduct deducted deductible
deductibles deducting deduction deductions deductive deed deeded deeds deem deemed deeming deems
deep deepen deepened deepening deepens deeper deepest deeply deer deface defaced defacing defamation
defamed default defaulted defaulting defaults defeat defeated defeating defeatist defeats defect
defected defecting defective defectives defector defectors defects defence defenceless defences
defend defendant defendants defended defender defenders defending defends defense defenseless
defenses defensible defensive defer deference deferred deferring defiance defiant deficiencies
deficiency deficient deficit deficits defied defies defile defiled defiles defiling define defined
defines defining definite definitely definition definitions definitive definitively deflate deflated
deflates deflating deflect deflected deflecting deflection deformed deformities deformity defraud
defrauded defrauding defrost defrosted defrosting deft deftly defunct defuse defused defusing defy
defying degenerate degenerated degenerates degenerating degeneration degradation degrade degraded
degrades degrading degree degrees dehydrated dehydration deign deigned deigns deities deity dejected
delay delayed delaying delays delectable delegate delegated delegates delegating delegation
delegations delete deleted deleterious deletes deleting deletion deli deliberate deliberated
deliberately deliberating deliberation deliberations delicacies delicacy delicate delicately
delicatessen delicious deliciously delight delighted delightful delightfully delighting delights
delinquency delinquent delinquents delirious deliriously delirium delis deliver deliverance
delivered deliveries delivering delivers delivery delta deltas delude deluded deluding deluge
deluged delusion delusions deluxe delve delves delving demand demanded demanding demands demean
demeaned demeaning demeanor demeanour demeans demented dementia demerit demerits demise demised demo
democracies democracy democrat democratic democratically democrats demographic demographics demolish
demolished demolishes demolishing demolition demolitions demon demonic demons demonstrate
demonstrated demonstrates demonstrating demonstration demonstrations demonstrative demonstrator
demonstrators demoralised demoralising demoralized demoralizing demos demote demoted demoting
demotion demure den denial denials denied denies denigrate denigrates denigrating denim denims
denomination denominations denominator denominators denote denotes denounce denounced denounces
denouncing dens dense denser densities density dent dental dented denting dentist dentistry dentists
dents dentures deny denying deodorant deodorants depart departed departing department departmental
departments departs departure departures depend dependable dependant dependants depended dependence
dependency dependent dependents depending depends depict depicted depicting depiction depictions
depicts depleted deplorable deplore deplores deploy deployed deploying deployment deployments
deploys deport deportation deported deporting deportment depose deposed deposing deposit deposited
depositing deposition depositions depositories depository deposits depot depots depreciate
depreciated depreciation depress depressed depresses depressing depression depressions deprivation
deprivations deprive deprived deprives depriving depth depths deputies deputy derail derailed
derailing derailment derails deranged derelict derelicts derision derivation derivative derivatives
derive derived derives deriving derogatory descend descendant descendants descended descending
descends descent descents describe described describes describing description descriptions
descriptive desecrate desecrated desecrates desecrating desecration desert deserted deserter
deserters deserting deserts deserve deserved deserves deserving design designate designated
designates designation designations designed designer designers designing designs desirable desire
desired desires desiring desirous desist desk desks desktop desolate desolated desolation despair
despairing despairs desperate desperately desperation despicable despise despised despises despising
despite despondent despot despots dessert desserts destabilise destabilize destination destinations
destined destinies destiny destitute destroy destroyed destroyer destroyers destroying destroys
destruction destructive detach detachable detached detaching detachment detachments detail detailed
detailing details detain detained detaining detect detectable detected detecting detection detective
detectives detector detectors detects detention detentions deter detergent detergents deteriorate
deteriorated deteriorates deteriorating deterioration determination determinations determine
determined determines determining deterred deterrent deterring detest detested detests detonate
detonated detonates detonating detonation detonations detonator detonators detour detoured detouring
detours detox detoxed detoxing detract detriment detrimental detriments deuce devastate devastated
devastates devastating devastation develop developed developer developers developing development
developments develops deviate deviated deviates deviating deviation deviations device devices devil
deviled deviling devilish devilled devilling devils devious devise devised devises devising devoid
devote devoted devotes devoting devotion devour devoured devouring devours devout dew dexterity
diabetes diabetic diabetics diabolical diagnose diagnosed diagnoses diagnosing diagnosis diagnostic
diagnostics diagonal diagonals diagram diagrammed diagrams dial dialect dialects dialed dialing
dialled dialling dialog dialogue dialogues dials dialysis diameter diamond diamonds diaper diapered
diapering diapers diaphragm diaphragms diaries diary diatribe diatribes dice diced dices dicey
dicing dictate dictated dictates dictating dictation dictations dictator dictators dictatorship
diction dictionaries dictionary did die died dies diesel diesels diet dietary dieting diets differ
differed difference differences different differential differentiate differentiated differentiates
differentiating differently differing differs difficult difficulties difficulty diffuse diffused
diffuses diffusion dig digest digested digesting digestion digestive digests digging digit digital
digitally digitised digitized digits dignified dignify dignifying dignitaries dignity digress
digresses digressing digs dike dikes dilapidated dilate dilated dilates dilating dilation dilemma
dilemmas diligence diligent diligently dill dills dilute diluted dilutes diluting dim dime dimension
dimensional dimensions dimes diminish diminished diminishes diminishing diminutive dimly dimmed
dimmer dimmers dimming dimple dimpled dimples dims din dine dined diner diners dines dinghy dingo
dingoes dings dingy dining dinky dinner dinners dinning dinosaur dinosaurs diocese dioceses dioxide
dip diphtheria diploma diplomacy diplomas diplomat diplomatic diplomats dipped dipping dips dire
direct directed directing direction directions directive directives directly directness director
directories directors directory directs dirge dirt dirtied dirtier dirties dirtiest dirty dirtying
disabilities disability disable disabled disables disabling disadvantage disadvantaged disadvantages
disagree disagreeable disagreed disagreeing disagreement disagreements disagrees disallowed
disappear disappearance disappearances disappeared disappearing disappears disappoint disappointed
disappointing disappointment disappointments disappoints disapproval disapprove disapproved
disapproves disapproving disarm disarmament disarmed disarming disarms disarray disaster disasters
disastrous disband disbanded disbanding disbarred disbelief disbelieve disc discard discarded
discarding discards discern discerned discernible discerning discharge discharged discharges
discharging disciple disciples disciplinarian disciplinary discipline disciplined disciplines
disciplining disclaimer disclaimers disclose disclosed discloses disclosing disclosure disclosures
disco discoloration discolouration discomfort discomforting discomforts disconcerting disconnect
disconnected disconnecting disconnects discontent discontented discontinue discontinued
discontinuing discord discordant discords discos discount discounted discounting discounts
discourage discouraged discourages discouraging discourse discourses discourteous discover
discovered discoveries discovering discovers discovery discredit discredited discrediting discreet
discreetly discrepancies discrepancy discrete discretion discretionary discriminate discriminated
discriminating discrimination discriminatory discs discus discuss discussed discusses discussing
discussion discussions disdain disdains disease diseased diseases disembark disembarked disembarking
disengage disengaged disengaging disfigured disfiguring disgrace disgraced disgraceful disgraces
disgracing disgruntled disguise disguised disguises disguising disgust disgusted disgusting
disgustingly disgusts dish dished dishes dishing dishonest dishonesty dishonor dishonorable
dishonored dishonoring dishonors dishonour dishonourable dishonoured dishonouring dishonours
dishwasher dishwashers dishwashing disillusion disillusioned disillusioning disillusionment
disinfect disinfectant disinfected disinfecting disinfects disinherit disinherited disintegrate
disintegrated disintegrates disintegrating disintegration disinterested disjointed disk disks
dislike disliked dislikes disliking dislocate dislocated dislocation dislodge dislodged disloyal
disloyalty dismal dismantle dismantled dismantles dismantling dismay dismayed dismiss dismissal
dismissed dismisses dismissing dismissive dismount dismounted dismounting dismounts disobedience
disobedient disobey disobeyed disobeying disobeys disorder disordered disorderly disorders
disorganised disorganized disorientation disoriented disown disowned disowning disparage disparaged
disparaging disparities disparity dispatch dispatched dispatcher dispatchers dispatches dispatching
dispel dispelled dispensary dispensation dispense dispensed dispenser dispensers dispenses
dispensing dispersal disperse dispersed disperses dispersing displace displaced displacement
displaces displacing display displayed displaying displays displease displeased displeases
displeasing displeasure disposable disposal disposals dispose disposed disposes disposing
disposition dispositions dispossessed disproportionate disproportionately disprove disproved
disproves disproving dispute disputed disputes disputing disqualification disqualified disqualify
disqualifying disregard disregarded disregarding disregards disrepair disreputable disrespect
disrespected disrespectful disrespecting disrespects disrupt disrupted disrupting disruption
disruptions disruptive disrupts dissatisfaction dissatisfied dissect dissected dissecting dissection
dissections dissects dissed dissension dissent dissented dissenting dissertation dissertations
disservice dissident dissidents dissimilar dissing dissipate dissipated dissipates dissipating
dissipation dissolve dissolved dissolves dissolving dissuade dissuaded distance distanced distances
distancing distant distantly distaste distasteful distended distilled distillery distinct
distinction distinctions distinctive distinctly distinguish distinguished distinguishes
distinguishing distort distorted distorting distortion distortions distorts distract distracted
distracting distraction distractions distracts distraught distress distressed distresses distressing
distribute distributed distributes distributing distribution distributor distributors district
districts distrust distrusted disturb disturbance disturbances disturbed disturbing disturbs ditch
ditched ditches ditching dither dithering ditties ditto ditty diva dive dived diver diverged divers
diverse diversified diversify diversifying diversion diversions diversities diversity divert
diverted diverting diverts dives divide divided dividend dividends divides dividing divine divined
divinely diving divining divinities divinity division divisions divorce divorced divorcee divorcees
divorces divorcing divulge divulged divulging dizzies dizziness dizzy dizzying do doable docile dock
docked docket docking docks docs doctor doctorate doctorates doctored doctoring doctors doctrine
doctrines document documentaries documentary documentation documented documenting documents dodge
dodged dodges dodging dodgy dodo dodos doe doer doers does dog dogged doggie doggies dogging doggy
doghouse dogma dogmatic dogs dogwood dogwoods doilies doily doing doings dojo dojos dole doled doles
doling doll dollar dollars dolled dollhouse dollhouses dollies dolling dolls dolly dolphin dolphins
domain domains dome domed domes domestic domesticated domesticity domestics domicile dominance
dominant dominate dominated dominates dominating domination dominion dominions domino dominoes
donate donated donates donating donation donations done donkey donkeys donor donors dons donut
donuts doodle doodled doodles doodling doom doomed dooming dooms doomsday door doorbell doorbells
doorknob doorknobs doorman doormat doormats doormen doors doorstep doorsteps doorway doorways dorm
dormant dormitories dormitory dormouse dorms dorsal dosage dosages dose dosed doses dosing dossier
dossiers dot dote doted dotes doting dots dotted dotting double doubled doubles doubling doubly
doubt doubted doubtful doubting doubtless doubts dough doughnut doughnuts dour douse doused douses
dousing dove doves dowdy down downed downer downers downfall downgraded downhearted downhill
download downloaded downloading downloads downpour downpours downright downs downstairs downstate
downstream downtime downtown downward downwards downwind downy dowries dowry doze dozed dozen dozens
dozes dozing drab drabs draft drafted drafting drafts drafty drag dragged dragging dragon
dragonflies dragonfly dragons drags drain drainage drained draining drains drama dramas dramatic
dramatically dramatics dramatise dramatised dramatize dramatized drank drape draped draperies drapes
draping drastic drastically draught draughts draw drawback drawbacks drawbridge drawer drawers
drawing drawings drawl drawn draws dread dreaded dreadful dreadfully dreading dreads dream dreamed
dreamer dreamers dreaming dreams dreamt dreamy dreary dredge dredged dredges dredging dregs drench
drenched drenching dress dressed dresser dressers dresses dressing dressings dressmaker dressmakers
dressy drew dribble dribbled dribbles dribbling dried drier dries drift drifted drifter drifters
drifting drifts driftwood drill drilled drilling drills drink drinker drinkers drinking drinks drip
dripped dripping drippings drips drive drivel driveling drivelling driven driver drivers drives
driveway driveways driving drizzle drizzled drizzles drizzling droll drone drones droning drool
drooled drooling drools droop drooped drooping drop droplet droplets dropout dropouts dropped
dropping droppings drops drought droughts drove droves drown drowned drowning drownings drowns
drowsy drudge drudgery druggist druggists drugstore drugstores drum drummed drummer drummers
drumming drumroll drumrolls drums drumstick drumsticks dry dryer dryers drying dual dub dubbed
dubbing dubious dubs ducats duchess duchesses duck ducked ducking duckling ducklings ducks duct
ducting ducts dud dude dudes duds due duel dueling duelling duels dues duet duets dug dugout dugouts
duke dukes dull dulled duller dullest dulls duly dumbbell dumbbells dummies dummy dump dumped
dumping dumpling dumplings dumps dumpster dune dunes dung dungeon dungeons dunk dunked dunking dunks
duo dupe duped duplex duplicate duplicated duplicates duplicating duplication duplicity durability
durable duration duress during dusk dusky dust dustbin dustbins dusted dusting dustpan dustpans
dusts dusty duties dutiful duty duvet duvets dwarf dwarfed dwarfing dwarfs dwarves dwell dweller
dwellers dwelling dwellings dwells dwindling dye dyed dyeing dyes dying dynamic dynamics dynamite
dynamited dynamiting dynamo dynamos dynasties dynasty dysentery dysfunction dysfunctional
dysfunctions dyslexia each eager eagerly eagerness eagle eagles ear earache earaches earbud earbuds
eardrum eardrums earl earlier earliest earls early earmarked earmarks earn earned earner earners
earnest earnestly earning earnings earns earplugs earring earrings ears earshot earth earthly
earthquake earthquakes earths earthworm earthworms earthy ease eased easel easels eases easier
easiest easily easing east eastbound eastern easy easygoing eat eaten eater eaters eating eats
eavesdrop eavesdropped eavesdropping ebb ebbed ebbing ebbs ebony ebook ebooks eccentric
eccentricities eccentricity eccentrics ecclesiastical echo echoed echoes echoing eclair eclairs
eclectic eclipse eclipsed eclipses eco ecological ecology economic economical economically economics
economies economise economising economist economists economize economizing economy ecosystem
ecosystems ecstasies ecstatic ecumenical eczema eddies eddy edema edge edged edges edgewise edging
edgy edible edibles edict edicts edifice edit edited editing edition editions editor editorial
editorials editors edits educate educated educates educating education educational educations
educator educators eel eels eerie effect effected effecting effective effectively effectiveness
effects effervescent efficiencies efficiency efficient efficiently effigies effigy effort effortless
effortlessly efforts egg egged egging eggnog eggplant eggplants eggs eggshell eggshells ego
egocentric egos egotism egotistical eh eight eighteen eighteenth eighth eighths eighties eightieth
eights eighty either eject ejected ejecting ejection ejects elaborate elaborated elaborates
elaborating elapse elapsed elastic elasticity elation elbow elbowed elbowing elbows elder elderly
elders eldest elect elected electing election elections elective electives electoral electorate
electric electrical electrically electrician electricians electricity electrified electrifying
electrocute electrocuted electrocuting electrocution electrode electrodes electrolysis
electromagnetic electron electronic electronically electronics electrons electrostatic elects
elegance elegant elegantly element elemental elementary elements elephant elephants elevate elevated
elevates elevating elevation elevations elevator elevators eleven elevens eleventh elf elicit
elicited eliciting eligibility eligible eliminate eliminated eliminates eliminating elimination
eliminations elite elites elitist elixir elixirs elk elks ellipsis elliptical elm elms elongated
elope eloped elopement elopes eloping eloquence eloquent eloquently else elsewhere elude eluded
eludes eluding elusive elves email emailed emailing emails emanate emanated emanates emanating
emancipate emancipated emancipation embalmed embalming embankment embargo embargoes embark embarked
embarking embarks embarrass embarrassed embarrasses embarrassing embarrassment embarrassments
embassies embassy embed embedded embedding embellish embellished embellishing ember embers embezzle
embezzled embezzlement embezzler embezzlers embezzling embittered emblem embodied embodies
embodiment embody embossed embrace embraced embraces embracing embroider embroidered embroiders
embroidery embryo embryos emcee emceeing emerald emeralds emerge emerged emergence emergencies
emergency emergent emerges emerging emigrate emigrated emigrating emigration eminence eminences
eminent eminently emir emissaries emissary emission emissions emit emits emitted emitting emoji
emojis emoticon emoticons emotion emotional emotionally emotions empathise empathising empathize
empathizing empathy emperor emperors emphasis emphasise emphasised emphasises emphasising emphasize
emphasized emphasizes emphasizing emphatic emphatically emphysema empire empires empirical employ
employed employee employees employer employers employing employment employs emporium emporiums
empower empowered empowering empowers empress empresses emptied empties emptiness empty emptying emu
emulate emulating emulsion emus enable enabled enables enabling enact enacted enacting enamel
enameled enamelled encased enchant enchanted enchanting enchantment enchants enchilada enchiladas
encircled enclose enclosed encloses enclosing enclosure enclosures encode encoded encoding encompass
encompassed encompasses encompassing encore encores encounter encountered encountering encounters
encourage encouraged encouragement encourages encouraging encroaching encrypted encryption
encyclopaedia encyclopedia encyclopedias end endanger endangered endangering endangers endear
endeared endearing endearment endears endeavor endeavored endeavoring endeavors endeavour
endeavoured endeavouring endeavours ended ending endings endless endlessly endorse endorsed
endorsement endorsements endorses endorsing endow endowed endowing endowment endowments endows ends
endurance endure endured endures enduring enemies enemy energetic energies energised energized
energy enforce enforced enforcement enforces enforcing engage engaged engagement engagements engages
engaging engine engineer engineered engineering engineers engines engrave engraved engraver
engravers engraving engravings engulf engulfed engulfing engulfs enhance enhanced enhancement
enhancements enhances enhancing enigma enigmas enigmatic enjoy enjoyable enjoyed enjoying enjoyment
enjoys enlarge enlarged enlargement enlargements enlarges enlarging enlighten enlightened
enlightening enlightenment enlightens enlist enlisted enlisting enlistment enlistments enlists
enmity enormity enormous enormously enough enquire enquiries enquiring enquiry enrage enraged
enrages enraging enrich enriched enriches enriching enrol enroll enrolled enrolling enrollment
ensemble ensembles enshrined ensign ensigns ensue ensued ensues ensuing ensure ensured ensures
ensuring entail entailed entails entangled entanglement entanglements enter entered entering
enterprise enterprises enterprising enters entertain entertained entertainer entertainers
entertaining entertainment entertainments entertains enthralled enthusiasm enthusiasms enthusiast
enthusiastic enthusiastically enthusiasts entice enticed entices enticing entire entirely entirety
entities entitle entitled entitles entity entomologist entomology entourage entrance entranced
entrances entrancing entrap entrapment entrapped entreat entreats entree entrees entrenched
entrepreneur entrepreneurs entries entropy entrust entrusted entrusting entrusts entry entwine
entwined envelope enveloped envelopes enveloping enviable envied envies envious environment
environmental environmentalist environmentalists environmentally environments environs envisaged
envision envisioned envisioning envisions envoy envoys envy envying enzyme enzymes eons epaulets
ephemeral epic epics epidemic epidemics epidermis epilepsy epileptic episode episodes epitaph
epitaphs epitome epsilon equal equaled equalise equalised equalising equality equalize equalized
equalizing equalled equally equals equate equated equating equation equations equator equatorial
equestrian equilibrium equinox equip equipment equipped equipping equips equitable equities equity
equivalent equivalents equivocal era eradicate eradicated eradicating eras erase erased eraser
erasers erases erasing erect erected erecting ergo erode eroded eroding erosion err errand errands
errant erratic erratically erred erring erroneous erroneously error errors errs erupt erupted
erupting eruption eruptions erupts escalate escalated escalates escalating escalation escalator
escalators escapade escapades escape escaped escapes escaping escort escorted escorting escorts
escrow esophagus esoteric especially espionage esports espresso espressos essay essays essence
essences essential essentially essentials establish established establishes establishing
establishment establishments estate estates esteem esteemed esteems estimate estimated estimates
estimating estimation estimations estranged estrangement estrogen etcetera etch etched etching
etchings eternal eternally eternities eternity ether ethereal ethic ethical ethically ethics ethnic
etiquette etymology eulogies eulogy euphemism euphemisms euphoria euphoric eureka evacuate evacuated
evacuates evacuating evacuation evacuations evade evaded evades evading evaluate evaluated evaluates
evaluating evaluation evaluations evangelical evaporate evaporated evaporates evaporating evasion
evasions evasive eve even evened evening evenings evenly evens event eventful events eventual
eventualities eventuality eventually ever evergreen evergreens everlasting evermore every everybody
everyday everyone everything everywhere eves evict evicted evicting eviction evicts evidence
evidenced evidences evident evidently evil evils evocative evoke evoked evokes evoking evolution
evolutionary evolve evolved evolves evolving ewe ewes ex exacerbated exact exacted exacting exactly
exacts exaggerate exaggerated exaggerates exaggerating exaggeration exaggerations exalt exalted
exalting exalts exam examination examinations examine examined examiner examiners examines examining
example examples exams exasperated exasperating excavate excavated excavating excavation excavations
exceed exceeded exceeding exceedingly exceeds excel excelled excellence excellent excellently
excelling excels except excepted excepting exception exceptional exceptionally exceptions excerpts
excess excesses excessive excessively exchange exchanged exchanges exchanging excise excised
excising excitable excite excited excitement excitements excites exciting exclaim exclaimed
exclaiming exclaims exclamation exclude excluded excludes excluding exclusion exclusive exclusively
exclusives excommunicated excruciating excursion excursions excuse excused excuses excusing exec
execs execute executed executes executing execution executions executive executives executor
executors exemplary exemplified exemplifies exempt exempted exemption exemptions exempts exercise
exercised exercises exercising exert exerted exerting exertion exerts exhale exhaled exhales
exhaling exhaust exhausted exhausting exhaustion exhaustive exhausts exhibit exhibited exhibiting
exhibition exhibitions exhibits exhilarated exhilarating exhilaration exhumation exhume exhumed
exhuming exile exiled exiles exist existed existence existences existential existing exists exit
exited exiting exits exodus exonerate exonerated exonerates exonerating exorbitant exorcism
exorcisms exotic exotics expand expanded expanding expands expanse expansion expansive expatriate
expatriates expect expectancy expectant expectation expectations expected expecting expects
expediency expedient expedite expedited expediting expedition expeditions expel expelled expelling
expels expendable expendables expended expenditure expenditures expense expenses expensive
experience experienced experiences experiencing experiment experimental experimentally
experimentation experimented experimenting experiments expert expertise expertly experts expiration
expire expired expires expiring expiry explain explained explaining explains explanation
explanations explanatory expletive expletives explicit explicitly explode exploded explodes
exploding exploit exploitation exploited exploiting exploits exploration explorations exploratory
explore explored explorer explorers explores exploring explosion explosions explosive explosives
expo exponential exponentially export exported exporting exports expos expose exposed exposes
exposing exposition exposure exposures express expressed expresses expressing expression expressions
expressive expressly expressway expressways expulsion exquisite extant extend extended extending
extends extension extensions extensive extensively extent exterior exteriors exterminate
exterminated exterminates exterminating extermination exterminator exterminators external externally
extinct extinction extinguish extinguished extinguisher extinguishers extinguishes extinguishing
extort extorted extorting extortion extra extract extracted extracting extraction extractions
extracts extracurricular extradite extradited extraditing extradition extraneous extraordinarily
extraordinary extrapolate extrapolated extrapolating extras extraterrestrial extraterrestrials
extravagance extravagances extravagant extreme extremely extremes extremist extremists extremities
extremity extricate extricating exuberance exuberant exude exuded exudes exuding eye eyeball
eyeballed eyeballing eyeballs eyebrow eyebrows eyed eyeglasses eyeing eyelash eyelashes eyelid
eyelids eyeliner eyes eyesight eyesore eyesores eyewitness eyewitnesses fab fable fabled fables
fabric fabricate fabricated fabricates fabricating fabrication fabrications fabrics fabulous facade
facades face faced faceless faces facet facets facial facials facilitate facilitated facilitating
facilities facility facing facsimile facsimiles fact faction factions factor factored factories
factoring factors factory facts factual factually faculties faculty fad fade faded fades fading fads
fail failed failing failings fails failsafe failure failures faint fainted fainter faintest fainting
faintly faints fair fairer fairest fairground fairgrounds fairies fairly fairness fairs fairy faith
faithful faithfully faithfulness faithless faiths fake faked faker fakers fakes faking falafel
falafels falcon falcons fall fallacies fallacy fallen fallible falling fallout falls false falsehood
falsehoods falsely falsetto falsified falsify falsifying falter faltered faltering falters fame
famed familiar familiarise familiarised familiarity familiarize familiarized familiars families
family famine famines famished famous famously fan fanatic fanatical fanatics fancied fancier
fancies fanciest fanciful fancy fancying fanfare fang fangs fanned fanning fans fantasies fantasise
fantasised fantasises fantasising fantasize fantasized fantasizes fantasizing fantastic
fantastically fantasy far faraway farce fare fared fares farewell farewells faring farm farmed
farmer farmers farmhouse farmhouses farming farmland farms farmyard farther farthest fascinate
fascinated fascinates fascinating fascination fascinations fashion fashionable fashionably fashioned
fashions fast fasted fasten fastened fastening fastens faster fastest fastidious fasting fasts fat
fatal fatalities fatality fatally fate fated fateful fates father fathered fatherhood fathering
fatherland fatherly fathers fathom fathomed fathoms fatigue fatigued fatigues fatiguing fats fatten
fattened fattening fattens fatter fattest fatty fatuous faucet faucets fault faults faulty fauna
favor favorable favorably favored favoring favorite favorites favoritism favors favour favourable
favourably favoured favouring favourite favourites favouritism favours fawn fawning fawns fax faxed
faxes faxing faze fazed fazes fear feared fearful fearfully fearing fearless fearlessly fears
fearsome feasibility feasible feast feasted feasting feasts feat feather feathered feathering
feathers feathery feats feature featured features featuring fed federal federals federation
federations feds fee feeble feed feedback feeder feeders feeding feedings feeds feel feelers feeling
feelings feels fees feet feign feigned feigning feigns feint feinted feisty feline felines fell
felled felling fellow fellows fellowship fellowships fells felon felonies felons felony felt female
females feminine femininity feminism feminist feminists femoral femur fence fenced fences fencing
fend fended fender fenders fending fends ferment fermented fermenting ferments fern ferns ferocious
ferocity ferret ferrets ferried ferries ferry fertile fertilisation fertilise fertilised fertiliser
fertilisers fertilises fertilising fertility fertilization fertilize fertilized fertilizer
fertilizers fertilizes fertilizing fervent fervently fervor fervour fest fester festered festering
festers festival festivals festive festivities festivity fests fetal fetch fetched fetches fetching
fete fetes fetus fetuses feud feudal feuding feuds fever fevered feverish fevers few fewer fewest
fez fiance fiancee fiancees fiances fiasco fib fibbed fibber fibbers fibbing fiber fiberglass fibers
fibre fibreglass fibres fibs fickle fiction fictional fictions fictitious fiddle fiddled fiddler
fiddlers fiddles fiddling fidelity fidget fidgeting fidgets fidgety field fielded fields fiend
fiendish fiendishly fiends fierce fiercely fiercest fiery fiesta fifteen fifteenth fifth fifths
fifties fiftieth fifty fig fight fighter fighters fighting fights figment figments figs figuratively
figure figured figurehead figureheads figures figuring filament filaments file filed files filet
filing filings fill filled filler fillet filleted filleting fillets fillies filling fillings fills
filly film filmed filming filmmaker filmmakers films filter filtered filtering filters filth
filthier filthiest filthy fin final finale finales finalise finalised finalising finalist finalists
finality finalize finalized finalizing finally finals finance financed finances financial
financially financier financiers financing finch finches find finder finding findings finds fine
fined finely finer fines finesse finessing finest finger fingered fingernail fingernails fingerprint
fingerprinted fingerprinting fingerprints fingers fingertip fingertips finicky fining finish
finished finishes finishing finite fins fir fire firearm firearms fireball fireballs firecracker
firecrackers fired firefighter firefighters fireflies firefly firehouse firehouses fireman firemen
fireplace fireplaces firepower fireproof fireproofing fires fireside firesides firewall firewalls
firewood firework fireworks firing firm firmed firmer firmly firmness firms firs first firstborn
firsthand firstly firsts fiscal fish fishbowl fished fisheries fisherman fishermen fishery fishes
fishing fishy fission fissure fissures fist fists fit fitness fits fitted fitter fitters fittest
fitting fittings five fiver fivers fives fix fixable fixation fixed fixes fixing fixings fixture
fixtures fizz fizzed fizzing fizzle fizzled fizzy fjord flabby flaccid flag flagged flagging
flagpole flagpoles flagrant flags flagship flagstone flagstones flail flailed flailing flails flair
flak flake flaked flakes flaking flaky flamboyant flame flamed flames flaming flamingo flamingos
flammable flank flanked flanking flanks flannel flannels flap flapjack flapjacks flapped flapping
flaps flare flared flares flaring flash flashback flashbacks flashed flashes flashing flashlight
flashlights flashy flask flasks flat flatly flats flatten flattened flattening flattens flatter
flattered flatterer flattering flatters flattery flaunt flaunted flaunting flaunts flautist flavor
flavored flavoring flavors flavour flavoured flavouring flavours flaw flawed flawless flawlessly
flaws flea fleas fleck flecked flecks fled fledgling flee fleece fleeced fleecing fleecy fleeing
flees fleet fleeting fleets flesh fleshed fleshy flew flex flexed flexes flexibility flexible
flexing flick flicked flicker flickered flickering flickers flicking flicks flied flier fliers flies
flight flights flighty flimsy flinch flinched flinching fling flinging flings flint flints flip
flippant flipped flipper flippers flipping flips flirt flirtation flirtations flirtatious flirted
flirting flirts flit flitted flitting float floated floater floaters floating floats flock flocked
flocking flocks flood flooded flooding floodlight floodlights floods floor floorboards floored
flooring floors flop flopped flopping floppy flops flora floral florist florists floss flossed
flosses flossing flounder floundering flounders flour flourish flourished flourishes flourishing
flours flout flouted flouting flow flowed flower flowered flowering flowerpot flowerpots flowers
flowery flowing flown flows flu fluctuate fluctuates fluctuating fluctuation fluctuations flue
fluent fluently fluff fluffed fluffing fluffy fluid fluids fluke flukes flung flunk flunked flunkies
flunking flunks flunky fluorescent flurries flurry flush flushed flushes flushing flustered flute
flutes flutter fluttered fluttering flutters flux fly flyer flyers flying foal foals foam foamed
foaming foams foamy focal focus focused focuses focusing fodder foe foes fog fogged foggiest fogging
foggy foghorn foil foiled foiling foils foist foisted foisting fold folded folder folders folding
folds foliage folk folklore folks folksy follies follow followed follower followers following
follows folly fond fonder fondest fondly fondness fondue font fonts food foods foodstuffs fool
fooled foolhardy fooling foolish foolishly foolishness foolproof fools foot footage football
footballs footed foothills foothold footie footing footlights footlocker footlockers footnote
footnotes footpath footpaths footprint footprints footstep footsteps footstool footwear footwork for
forage foraging foray forays forbade forbear forbearance forbears forbid forbidden forbidding
forbids force forced forceful forcefully forceps forces forcible forcibly forcing ford fore forearm
forearmed forearms foreboding forecast forecasting forecasts foreclose foreclosed forecloses
foreclosing foreclosure foreclosures forefathers forefinger forefingers forefront forego foregoing
foregone foreground forehead foreheads foreign foreigner foreigners foreman foremost forensic
forensics foresaw foresee foreseeable foreseen foresight forest forestall forestalled forested
forestry forests foretell foretelling foretells forethought foretold forever forewarned foreword
forfeit forfeited forfeiting forfeits forgave forge forged forger forgeries forgers forgery forges
forget forgetful forgetfulness forgets forgetting forging forgive forgiven forgiveness forgives
forgiving forgo forgot forgotten fork forked forking forklift forks forlorn form formal formaldehyde
formalities formality formally formals format formation formations formative formats formatted
formatting formed former formerly formidable forming forms formula formulae formulas formulate
formulated formulates formulating formulation forsake forsaken forsakes forsaking fort forte forth
forthcoming forthright forthwith forties fortieth fortifications fortified fortifies fortify
fortifying fortitude fortnight fortnights fortress fortresses forts fortuitous fortunate fortunately
fortune fortunes forty forum forums forward forwarded forwarding forwards fossil fossilised
fossilized fossils foster fostered fostering fosters fought foul fouled foulest fouling fouls found
foundation foundations founded founder foundered foundering founders founding foundling foundries
foundry founds fountain fountains four fours fourteen fourteenth fourth fourths fowl fowling fowls
fox foxed foxes foxhole foxholes foxy foyer fracas fractal fractals fraction fractions fracture
fractured fractures fracturing fragile fragment fragmented fragmenting fragments fragrance
fragrances fragrant frail frailties frailty frame framed frames framework framing franc franchise
franchised franchises franchising francs frank frankfurter frankfurters franking frankly frantic
frantically frat fraternal fraternise fraternising fraternities fraternity fraternize fraternizing
fraud frauds fraudulent fraught fray frayed fraying freaked freaky freckle freckled freckles
freckling free freebie freebies freed freedom freedoms freeing freelance freelanced freelances
freelancing freeloaders freely freer frees freestyle freeway freeways freeze freezer freezers
freezes freezing freight freighted freighter freighters freighting freights frenzied frenzy
frequencies frequency frequent frequented frequenting frequently frequents fresh freshen freshened
freshening fresher freshest freshly freshman freshmen freshness freshwater fret frets fretting friar
friars friction fridge fridges fried friend friendless friendlier friendlies friendliest friendly
friends friendship friendships fries frigate frigates fright frighted frighten frightened
frightening frighteningly frightens frightful frightfully frights frigid frill frills frilly fringe
fringed fringes fringing frisk frisked frisking frisky fritter frittered frittering fritters
frivolities frivolity frivolous frizzy fro frock frocks frog frogs frolic frolicking frolics from
frond fronds front frontage frontal fronted frontier frontiers fronting fronts frost frostbite
frosted frosting frostings frosts frosty froth frothing frothy frown frowned frowning frowns froze
frozen frugal fruit fruited fruitful fruiting fruition fruitless fruits fruity frustrate frustrated
frustrates frustrating frustration frustrations fry frying fudge fudged fudging fuel fueled fueling
fuelled fuelling fuels fugitive fugitives fulcrum fulfil fulfill fulfilled fulfilling fulfillment
fulfills fulfilment fulfils full fuller fullest fullness fully fumble fumbled fumbles fumbling fume
fumed fumes fumigated fuming fun function functional functionality functioned functioning functions
fund fundamental fundamentalist fundamentalists fundamentally fundamentals funded funding funds
funeral funerals funfair fungi fungus funk funked funky funnel funneled funneling funnelled
funnelling funnels funnier funnies funniest funnily funny fur furies furious furiously furlong
furlongs furlough furloughs furnace furnaces furnish furnished furnishes furnishing furnishings
furniture furred furrier furrow furrowed furrows furry furs further furthered furthering furthermore
furthers furthest furtive fury fuse fused fuselage fuses fusing fusion fuss fussed fusses fussing
fussy futile futility future futures futuristic fuzz fuzzy gab gabbed gabbing gable gables gadget
gadgets gag gagged gagging gaggle gags gaiety gaily gain gained gaining gains gait gal gala galactic
galas galaxies galaxy gale gales gall gallant gallantry gallants gallbladder gallbladders galled
galleries gallery galley galleys galling gallivanting gallon gallons gallop galloped galloping
gallops gallows galls galore galoshes gals galvanised galvanized gambit gamble gambled gambler
gamblers gambles gambling game gamer gamers games gaming gamma gamut gander gang ganged ganging
gangland gangly gangplank gangrene gangs gangster gangsters gangway gap gape gaping gaps garage
garages garb garbage garbled garden gardener gardeners gardenia gardenias gardening gardens gargle
gargles gargling gargoyle gargoyles garish garland garlands garlic garment garments garnet garnets
garnish garnished garnishing garrison garrisoned garrisons garter garters gas gaseous gases gash
gashed gashes gasket gaskets gasoline gasp gasped gasping gasps gassed gassing gassy gastric gate
gated gates gateway gateways gather gathered gathering gatherings gathers gauche gaudy gauge gauges
gauging gaunt gauntlet gauntlets gauze gave gavel gawk gawked gawking gawky gay gayer gayest gays
gaze gazebo gazed gazelle gazelles gazes gazette gazing gear geared gearing gears gecko geckos geek
geeks geeky geese geezer geezers geisha gel gelatin gelding geldings gelling gem gems gender genders
gene genealogy general generalisation generalisations generalise generalised generalising
generalization generalizations generalize generalized generalizing generally generals generate
generated generates generating generation generations generator generators generic generosity
generous generously genes genesis genetic genetically geneticist geneticists genetics genial genie
genies genius geniuses genre genres gent genteel gentile gentiles gentle gentled gentleman gentlemen
gentleness gentler gentles gentlest gently gentry gents genuine genuinely genus geographic
geographical geographically geographies geography geological geologist geologists geology geometric
geometry geranium geraniums gerbil gerbils geriatric geriatrics germ germs gestation gesture
gestured gestures gesturing get getaway getaways gets getting getup geyser geysers ghastly ghost
ghosted ghosting ghostly ghosts ghoul ghouls giant giants gibbering gibberish giddy gif gifs gift
gifted gifts gig gigantic gigged gigging giggle giggled giggles giggling gigs gilded gill gills gilt
gimmick gimmicks gin ginger gingerbread gingham ginned ginning gins giraffe giraffes girder girders
girdle girdles girl girlfriend girlfriends girlish girls girth gist give giveaway giveaways given
givens gives giving gizmo gizmos gizzard gizzards glacier glaciers glad glade glades gladiator
gladiators gladly glamorous glamour glance glanced glances glancing gland glands glandular glare
glared glares glaring glass glasses glassy glaze glazed glazing gleam gleamed gleaming gleams glean
gleaned gleaning glee glen glens glib glide glided glider gliders glides gliding glimmer glimmering
glimmers glimpse glimpsed glimpses glimpsing glint glinting glints glisten glistened glistening
glistens glitch glitches glitter glittered glittering glitters gloat gloating global globally globe
globes gloom gloomy glories glorified glorifies glorify glorifying glorious gloriously glory gloss
glossary glossed glossing glossy glove gloved gloves gloving glow glowed glowing glows glucose glue
glued glues gluing glum glutton gluttons gluttony gnarly gnash gnashing gnat gnats gnaw gnawed
gnawing gnaws gnome gnomes gnu go goad goaded goading goal goalie goalies goalkeeper goalkeepers
goals goat goatee goatees goats gob gobble gobbled gobbles gobbling goblet goblets goblin goblins
gobs god goddess goddesses godfather godfathers godforsaken godless godlike godly godmother
godmothers godparents gods godsend godson goes goggle goggles goggling going goings gold golden
goldfish goldsmith golf golfer golfers golfing gondola gondolas gone goner goners gong gonged gongs
goo good goodbye goodbyes goodie goodies goodness goodnight goods goodwill goody gooey goof goofed
goofing goofs goofy goon goons goose gooseberry goosed gooses goosing gopher gophers gorge gorged
gorgeous gorges gorging gorilla gorillas gosh gosling gospel gospels gossamer gossip gossiped
gossiping gossips got gotten gouge gouged gouges gouging goulash gourd gourds gourmet gourmets gout
govern governed governess governesses governing government governmental governments governor
governors governs gown gowned gowns grab grabbed grabber grabbing grabs grace graced graceful
gracefully graces gracing gracious graciously graciousness grad grade graded grader graders grades
gradient grading grads gradual gradually graduate graduated graduates graduating graduation
graduations graffiti graffito graft grafted grafting grafts grain grains gram grammar grammars
grammatical grammatically gramophone grams gran grand grandad grandads grandchild grandchildren
granddad granddaughter granddaughters grander grandest grandeur grandfather grandfathered
grandfathers grandiose grandma grandmas grandmother grandmothers grandpa grandparent grandparents
grandpas grands grandson grandsons grandstand grandstanding grandstands granite grannies granny
granola grant granted granting grants grape grapefruit grapefruits grapes grapevine grapevines graph
graphic graphical graphics graphing graphite graphs grapple grappled grapples grappling grasp
grasped grasping grasps grass grassed grasses grasshopper grasshoppers grassy grate grated grateful
gratefully grater grates gratification gratified gratifies gratify gratifying grating gratitude
gratuities gratuitous gratuity grave gravel graveling gravelling gravely graver graves gravest
gravestone gravestones graveyard graveyards gravitational gravity gravy gray grayed graying grays
graze grazed grazes grazing grease greased greasing greasy great greater greatest greatly greatness
greats greed greedy green greenbacks greener greenery greenest greenhorn greenhorns greenhouse
greenhouses greening greens greet greeted greeting greetings greets gremlin gremlins grenade
grenades grew grey greyhound greyhounds greys grid griddle grids grief griefs grievance grievances
grieve grieved grieves grieving grievous grill grille grilled grilles grilling grills grim grimace
grimaces grimacing grime grimy grin grind grinder grinders grinding grinds grindstone grinned
grinning grins grip gripe gripes griping gripped gripping grips grisly gristle grit grits gritted
gritting gritty grizzlies grizzly groan groaned groaning groans grocer groceries grocers grocery
groggy groom groomed grooming grooms groove grooved grooves grooving groovy gross grossed grosses
grossest grossing grossly grotesque grotto grottoes grouch grouching grouchy ground grounded
groundhog groundhogs grounding groundless grounds groundwork group grouped grouper grouping
groupings groups grouse grousing grove grovel groveled groveling grovelled grovelling groves grow
grower growers growing growl growled growling growls grown grownup grownups grows growth growths
grub grubbing grubby grubs grudge grudges grudging gruel grueling gruelling gruesome gruff grumble
grumbled grumbles grumbling grumpy grunt grunted grunting grunts guacamole guarantee guaranteed
guaranteeing guarantees guarantor guarantors guard guarded guardian guardians guarding guards
guerrilla guerrillas guess guessed guesses guessing guesswork guest guests guff guffaw guffawing
guffaws guidance guide guidebook guidebooks guided guideline guidelines guides guiding guild guile
guilt guiltier guilty guinea guineas guise guises guitar guitarist guitarists guitars gulch gulf
gull gullet gullets gullible gullies gulls gully gulp gulped gulping gulps gum gumbo gumdrop
gumdrops gummed gumming gummy gumption gums gun gunfight gunfights gunfire gunk gunned gunner
gunners gunnery gunning gunpoint gunpowder guns gunshot gunshots guppies guppy gurgle gurgled
gurgles gurgling gurney gurneys guru gurus gush gushed gusher gushes gushing gust gusting gusto
gusts gut gutless guts gutsy gutted gutter guttering gutters gutting guy guys guzzle guzzled guzzles
guzzling gym gymnasium gymnasiums gymnast gymnastics gymnasts gyms gyrating gyroscope ha habit
habitable habitat habitation habitats habits habitual habitually hack hacked hacker hackers hacking
hacks hacksaw had haddock haemorrhage haemorrhaging haggard haggle haggled haggling haiku hail
hailed hailing hails hailstone hailstones hair hairbrush hairbrushes haircut haircuts hairdo hairdos
hairdresser hairdressers hairdryer haired hairier hairline hairlines hairs hairstyle hairstyles
hairy half halftime halfway halibut hall hallelujah hallelujahs hallmark hallmarks halloumi hallowed
halls hallucinating hallucination hallucinations hallway hallways halo halos halt halted halter
haltered halting halts halve halved halves ham hamburger hamburgers hamlet hamlets hammer hammered
hammering hammers hamming hammock hammocks hamper hampered hams hamster hamsters hamstring
hamstrings hand handbag handbags handbook handbooks handcuff handcuffed handcuffing handcuffs handed
handful handfuls handgun handguns handicap handicapped handicapping handicaps handing handiwork
handkerchief handkerchiefs handle handlebar handlebars handled handler handlers handles handling
handmade handout handouts handpicked handprint handprints handrail handrails hands handshake
handshakes handshaking handsome handsomely handsomer handsomest handstand handstands handwriting
handy handyman hang hangar hangars hanged hanger hangers hanging hangings hangman hangout hangouts
hangs hanker hankered hankering hankers hankie hankies hanky haphazard hapless happen happened
happening happenings happens happier happiest happily happiness happy harbor harbored harboring
harbors harbour harboured harbouring harbours hard hardback hardball harden hardened hardening
hardens harder hardest hardheaded hardly hardship hardships hardware hardwood hardy hare harebrained
hares hark harm harmed harmful harming harmless harmonic harmonica harmonicas harmonics harmonies
harmonious harmony harms harness harnessed harnesses harnessing harp harped harping harpoon
harpooned harpooning harpoons harps harpsichord harrowing harsh harshly harvest harvested harvester
harvesters harvesting harvests has hash hashed hashtag hashtags hassle hassled hassles hassling
haste hasten hastened hastening hastens hastily hasting hasty hat hatch hatched hatches hatchet
hatchets hatching hate hated hateful hates hating hatred hatreds hats haughty haul hauled hauling
hauls haunt haunted haunting haunts have haven havens haves having havoc hawk hawked hawking hawks
hay haystack haystacks haywire hazard hazardous hazards haze hazed hazel hazelnut hazelnuts hazing
hazy he head headache headaches headband headbands headed header headers headfirst heading headings
headless headlight headlights headline headlined headlines headlining headlong headmaster headphone
headphones headquarter headquarters heads headset headsets headstone headstones headstrong headway
heady heal healed healer healers healing heals health healthcare healthful healthier healthiest
healthy heap heaped heaping heaps hear heard hearing hearings hears hearsay hearse hearses heart
heartache heartaches heartbeat heartbeats heartbreak heartbreaking heartbreaks heartbroken heartburn
heartfelt hearth hearths hearties heartily heartland heartless hearts hearty heat heated heater
heaters heath heather heating heats heatwave heave heaved heaven heavenly heavens heaves heavier
heavies heaviest heavily heaviness heaving heavy heavyweight heavyweights heck heckle heckled
heckler hecklers heckles heckling hectic hedge hedged hedgehog hedgehogs hedges hedging heed heeded
heeding heel heeled heeling heels hefty heifer heifers height heighten heightened heightening
heightens heights heinous heir heiress heiresses heirloom heirlooms heirs heist heisted heisting
heists held helicopter helicoptered helicopters heliport helium hellish hello hellos helm helmet
helmets helms help helped helper helpers helpful helping helpings helpless helplessly helps hem
hemisphere hemispheres hemlock hemlocks hemmed hemming hemoglobin hemorrhage hemorrhaged hemorrhages
hemorrhaging hemp hems hen hence henceforth henchman henchmen hens hepatitis her herald heralded
heralds herb herbal herbivore herbivores herbs herd herded herding herds here hereabouts hereafter
hereby hereditary heredity herein heresies heresy heretic heretical heretics herewith heritage
hermit hermits hernia hernias hero heroes heroic heroics heroine heroism heron herons herring
herrings hers herself hesitant hesitate hesitated hesitates hesitating hesitation hesitations hew
hewed hex hexagon hexagons hexed hexes hexing hey heyday hi hiatus hibernate hibernates hibernating
hibernation hiccup hiccuping hiccups hickory hid hidden hide hideaway hideous hideously hideout
hideouts hides hiding hierarchical hierarchies hierarchy hieroglyphics high highbrow higher highest
highland highlands highlight highlighted highlighting highlights highly highness highs highway
highways hijack hijacked hijacker hijackers hijacking hijackings hijacks hike hiked hiker hikers
hikes hiking hilarious hill hills hillside hillsides hilltop hilltops hilly hilt hilts him himself
hind hinder hindered hindering hinders hindrance hindrances hindsight hinge hinged hinges hinging
hint hinted hinting hints hip hipped hippest hippie hippies hippo hippopotamus hippopotamuses hippos
hippy hips hire hired hires hiring his hiss hissed hisses hissing historian historians historic
historical historically histories history hit hitch hitched hitches hitchhike hitchhiked hitchhiker
hitchhikers hitchhikes hitchhiking hitching hither hitherto hits hitter hitters hitting hive hives
hoard hoarded hoarding hoards hoarse hoax hoaxed hoaxes hobbies hobbit hobble hobbled hobbles
hobbling hobby hobnob hobnobbing hobnobs hock hocked hockey hocking hocks hoe hog hogged hogging
hogs hoist hoisted hoisting hoists hokey hold holder holders holding holdings holds holdup holdups
hole holed holes holiday holidaying holidays holier holiest holiness holing holistic holler hollered
hollering hollers hollow hollowed hollows holly hologram holograms holographic holster holstered
holsters holy homage home homeboy homeboys homecoming homed homeland homelands homeless homely
homemade homeowner homeowners homeroom homerooms homes homesick homespun homestead homesteading
hometown hometowns homeward homework homey homeys homing honcho honchos hone honed honest honestly
honesty honey honeybee honeycomb honeycombed honeymoon honeymooned honeymooning honeymoons honeys
honeysuckle honeysuckles honing honk honked honking honks honor honorable honorably honorary honored
honoring honors honour honourable honourably honoured honouring honours hood hooded hoodie hoodies
hoodlum hoodlums hoods hoodwink hoodwinked hooey hoof hoofed hoofing hoofs hook hooked hooking hooks
hookup hookups hooky hooligan hooligans hoop hoops hooray hoot hooted hooting hoots hooves hop hope
hoped hopeful hopefully hopefuls hopeless hopelessly hopes hoping hopped hopper hopping hops
hopscotch hopscotching horde hordes horizon horizons horizontal horizontally hormonal hormone
hormones horn horned hornet hornets horns horoscope horoscopes horrendous horrible horribly horrid
horrific horrified horrifies horrify horrifying horror horrors horse horseback horsed horseman
horseplay horsepower horseradish horses horseshoe horseshoes horsey horsing horticulture hose hosed
hoses hosing hospice hospitable hospital hospitalisation hospitalisations hospitalised hospitality
hospitalization hospitalizations hospitalized hospitals host hosted hostel hostels hostess hostesses
hostile hostiles hostilities hostility hosting hosts hot hotbed hotcakes hotdog hotdogs hotel hotels
hothead hotheaded hotheads hotline hotlines hotshot hotshots hotspot hotspots hotter hottest hound
hounded hounding hounds hour hourglass hourly hours house houseboat houseboats housebroken housed
houseguest houseguests household households housekeeper housekeepers housekeeping houses
housewarming housewife housewives housework housing hovel hover hovercraft hovered hovering hovers
how howdy however howl howled howling howls hub hubbies hubbub hubby hubcaps hubs huddle huddled
huddles huddling hue hues huff huffed huffing huffs huffy hug huge hugely hugged hugging hugs huh
hula hulas hulk hulking hulks hull hullabaloo hulls hum human humane humanely humanise humanises
humanising humanitarian humanitarians humanities humanity humanize humanizes humanizing humankind
humanly humanoid humanoids humans humble humbled humbles humblest humbling humbly humbug humbugs
humdrum humid humidity humiliate humiliated humiliates humiliating humiliation humiliations humility
hummed humming hummingbird hummingbirds hummus humor humored humoring humorous humors humour
humoured humouring humours hump humped humps hums hunch hunched hunches hunching hundred hundreds
hundredth hundredths hung hunger hungered hungering hungers hungrier hungry hunk hunks hunt hunted
hunter hunters hunting hunts hurdle hurdled hurdles hurdling hurl hurled hurling hurls hurrah
hurrahs hurricane hurricanes hurried hurriedly hurries hurry hurrying hurt hurtful hurting hurtle
hurtled hurtling hurts husband husbands hush hushed husk huskies husks husky hustle hustled hustles
hustling hut hutch hutches huts hyacinth hybrid hybrids hydrant hydrants hydraulic hydraulics
hydrogen hyena hyenas hygiene hygienic hymn hymns hype hyped hyper hyperactive hyperbole
hypertension hyperventilate hyperventilating hyphen hyping hypnosis hypnotic hypnotise hypnotised
hypnotises hypnotising hypnotism hypnotist hypnotize hypnotized hypnotizes hypnotizing hypochondria
hypochondriac hypochondriacs hypocrisies hypocrisy hypocrite hypocrites hypocritical hypodermic
hypodermics hypotenuse hypothermia hypotheses hypothesis hypothesised hypothesising hypothetical
hypothetically hysteria hysteric hysterical hysterically hysterics i ice iceberg icebergs icebox
iceboxes icebreaker iced ices icicle icicles icing icky icon icons icy idea ideal idealised idealism
idealist idealistic idealists idealized ideally ideals ideas identical identically identifiable
identification identified identifier identifiers identifies identify identifying identities identity
ideological ideologies ideology idiom idiosyncrasies idiosyncrasy idiosyncratic idle idling idly
idol idolised idolized idols idyllic if iffy igloo igloos ignite ignited ignites igniting ignition
ignorance ignorant ignore ignored ignores ignoring iguana iguanas ilk ill illegal illegally illegals
illegible illegitimate illicit illiterate illiterates illness illnesses illogical ills illuminate
illuminated illuminates illuminating illumination illusion illusions illustrate illustrated
illustrates illustrating illustration illustrations illustrator illustrious image imaged imagery
images imaginable imaginary imagination imaginations imaginative imagine imagined imagines imaging
imagining imbalance imbalanced imbalances imitate imitated imitates imitating imitation imitations
imitators immaculate immaterial immature immaturity immeasurable immeasurably immediate immediately
immense immensely immerse immersed immersing immigrant immigrants immigrated immigration imminent
immobile immobilised immobilized immoral immorality immortal immortality immortals immovable immune
immunisation immunisations immunity immunization immunizations imp impact impacted impacting impacts
impair impaired impairing impairment impairs impart imparted impartial imparting imparts impassable
impasse impassioned impatience impatient impatiently impeach impeached impeaching impeachment
impeccable impede impeded impedes impediment impediments impeding impending impenetrable imperative
imperatives imperfect imperfection imperfections imperial imperialism imperialist imperialists
impersonal impersonate impersonated impersonates impersonating impersonation impersonations
impersonator impersonators impertinence impertinent impervious impetuous implacable implant
implanted implanting implants implausible implement implementation implemented implementing
implements implicate implicated implicates implicating implication implications implicit implicitly
implied implies implore implored imploring imply implying impolite import importance important
importantly imported importing imports impose imposed imposes imposing imposition impossibility
impossible impossibly imposter imposters impostor impostors impound impounded impounding impounds
impoverished impractical imprecise impregnable impress impressed impresses impressing impression
impressionable impressions impressive imprint imprinted imprinting imprints imprison imprisoned
imprisoning imprisonment imprisons improbabilities improbability improbable impromptu improper
improperly improprieties impropriety improve improved improvement improvements improves improving
improvisation improvise improvised improvises improvising imps impudence impudent impulse impulses
impulsive impulsively impunity impure impurities in inabilities inability inaccessible inaccuracy
inaccurate inactive inadequacies inadequacy inadequate inadmissible inadvertent inadvertently
inalienable inane inanimate inappropriate inarticulate inasmuch inaudible inaugural inauguration
inbound inbox inboxes incalculable incandescent incantation incantations incapable incapacitate
incapacitated incapacitates incapacitating incapacity incarcerate incarcerated incarcerating
incarceration incarnate incarnated incarnation incarnations incendiaries incendiary incense incensed
incentive incentives inception incessant incessantly inch inches inching incidence incidences
incident incidental incidentally incidentals incidents incinerate incinerated incinerating
incinerator incinerators incision incisions incisive incisor incisors incite incited incitement
incites inciting inclination inclinations incline inclined inclines inclining include included
includes including inclusion inclusions inclusive incognito incoherent incoherently income incomes
incoming incomparable incompatible incompetence incompetent incompetents incomplete incomprehensible
inconceivable inconclusive inconsequential inconsiderate inconsistencies inconsistency inconsistent
inconsolable inconspicuous inconvenience inconvenienced inconveniences inconveniencing inconvenient
incorporate incorporated incorporates incorporating incorporation incorrect incorrectly incorrigible
increase increased increases increasing increasingly incredible incredibly incredulous increment
increments incriminate incriminated incriminates incriminating incubated incubation incubator
incubators incumbent incur incurable incurables incurred incurring incurs indebted indecency
indecent indecision indecisive indeed indefensible indefinite indefinitely indelible indelicate
indent indentation indentations indented independence independent independently independents
indescribable indestructible indeterminate index indexed indexes indexing indicate indicated
indicates indicating indication indications indicative indicator indicators indict indicted
indicting indictment indictments indifference indifferent indigenous indigent indigents indigestion
indignant indignation indignities indignity indigo indirect indirectly indiscreet indiscretion
indiscretions indiscriminate indiscriminately indispensable indisposed indisputable indistinct
indistinctly indistinguishable individual individualism individuality individually individuals
indivisible indoctrination indomitable indoor indoors induce induced inducement inducements induces
inducing inducted induction indulge indulged indulgence indulgences indulgent indulges indulging
industrial industrialist industrialists industries industrious industry inedible ineffective
ineffectual inefficiency inefficient ineligible inept inequality inert inertia inertial inescapable
inevitable inevitably inexcusable inexhaustible inexpensive inexperience inexperienced inexplicable
inexplicably infallible infamous infamy infancy infant infantile infantry infants infatuated
infatuation infatuations infect infected infecting infection infections infectious infects infer
inference inferior inferiority inferiors infernal inferno inferred inferring infers infertile
infertility infest infestation infested infesting infests infield infiltrate infiltrated infiltrates
infiltrating infiltration infinite infinitely infinitesimal infinity infirm infirmary infirmity
inflame inflamed inflames inflaming inflammable inflammation inflammatory inflatable inflate
inflated inflates inflating inflation inflection inflections inflexible inflict inflicted inflicting
inflicts influence influenced influencer influencers influences influencing influential influenza
influx info infomercial infomercials inform informal informally informant informants information
informational informative informed informer informers informing informs infraction infractions
infrared infrastructure infrequent infringement infuriating infuse infused infusing infusion
infusions ingenious ingenuity ingest ingested ingesting ingests ingrained ingratiate ingratiating
ingratitude ingredient ingredients inhabit inhabitant inhabitants inhabited inhabiting inhabits
inhalation inhale inhaled inhaler inhalers inhales inhaling inherent inherently inherit inheritance
inherited inheriting inherits inhibit inhibited inhibiting inhibition inhibitions inhibits
inhospitable inhuman inhumane inhumanity initial initialed initialise initialised initialising
initialize initialized initializing initialled initially initials initiate initiated initiates
initiating initiation initiative initiatives inject injected injecting injection injections injects
injunction injure injured injures injuries injuring injury injustice injustices ink inked inkling
inks inky inlaid inland inlay inlays inlet inmate inmates inn innards innate inner innermost inning
innings innkeeper innocence innocent innocently innocents innocuous innovation innovations
innovative inns innuendo innuendos innumerable inoculate inoculated inoculating inoculation
inoculations inoffensive inoperative inopportune inordinate input inputs inputting inquest inquire
inquired inquires inquiries inquiring inquiry inquisition inquisitive insane insanely insanity
insatiable inscribe inscribed inscription inscriptions inscrutable insect insecticide insecticides
insects insecure insecurities insecurity insensitive insensitivity inseparable insert inserted
inserting insertion insertions inserts inside insider insiders insides insidious insight insightful
insights insignia insignificant insincere insinuate insinuated insinuating insinuation insinuations
insipid insist insisted insistence insistent insisting insists insofar insolence insolent insomnia
inspect inspected inspecting inspection inspections inspector inspectors inspects inspiration
inspirational inspirations inspire inspired inspires inspiring instability install installation
installations installed installing installment installments installs instalment instalments instance
instances instant instantaneous instantaneously instantly instants instead instep instigate
instigated instigates instigating instill instilled instilling instills instinct instinctive
instinctively instincts institute instituted institutes instituting institution institutional
institutionalised institutionalized institutions instruct instructed instructing instruction
instructions instructive instructor instructors instructs instrument instrumental instruments
insubordinate insubordination insubstantial insufferable insufficient insulate insulated insulates
insulating insulation insulin insult insulted insulting insults insurance insurances insure insured
insures insurgent insurgents insuring insurmountable insurrection intact intake intakes intangible
intangibles integer integers integral integrate integrated integrates integrating integration
integrity intellect intellects intellectual intellectually intellectuals intelligence intelligent
intelligently intend intended intending intends intense intensely intensified intensifies intensify
intensity intensive intent intention intentional intentionally intentions intents interact
interacted interacting interaction interactions interactive interacts intercede interceded
intercedes intercept intercepted intercepting interception interceptions intercepts interchange
interchangeable intercom intercoms interconnected interest interested interesting interestingly
interests interface interfaced interfaces interfacing interfere interfered interference interferes
interfering interim interior interiors interject interjecting interlock interlocked interlocking
interlocks interloper interlude interludes intermediaries intermediary intermediate interminable
intermission intermissions intermittent intermittently intern internal internally internals
international internationally internationals interned internet interning interns internship
internships interplanetary interpret interpretation interpretations interpreted interpreter
interpreters interpreting interprets interracial interred interrogate interrogated interrogates
interrogating interrogation interrogations interrogator interrogators interrupt interrupted
interrupting interruption interruptions interrupts intersect intersected intersecting intersection
intersections intersects interstate interstellar intertwine intertwined interval intervals intervene
intervened intervenes intervening intervention interventions interview interviewed interviewer
interviewing interviews intestinal intestine intestines intimacies intimacy intimate intimated
intimately intimates intimating intimidate intimidated intimidates intimidating intimidation into
intolerable intolerance intolerant intonation intravenous intrepid intricacies intricate intrigue
intrigued intrigues intriguing intrinsic intrinsically intro introduce introduced introduces
introducing introduction introductions introductory intros introspective intrude intruded intruder
intruders intruding intrusion intrusions intrusive intuition intuitions intuitive inundated invade
invaded invader invaders invades invading invalid invalidate invalidated invalided invalids
invaluable invariably invasion invasions invasive invent invented inventing invention inventions
inventive inventor inventoried inventories inventors inventory invents inverse inversion invert
invertebrate invertebrates inverted inverting inverts invest invested investigate investigated
investigates investigating investigation investigations investigative investigator investigators
investing investment investments investor investors invests invigorating invincible invisibility
invisible invitation invitations invite invited invites inviting invoice invoices invoke invoked
invokes invoking involuntarily involuntary involve involved involvement involvements involves
involving invulnerable inward inwardly inwards iodine ion ions iota irate ire iris irises iron
ironed ironic ironically ironies ironing irons irony irradiated irrational irrationally irrefutable
irregular irregularities irregularity irregulars irrelevant irreparable irreplaceable irrepressible
irresistible irrespective irresponsibility irresponsible irreverence irreversible irrevocable
irrevocably irrigate irrigated irrigating irrigation irritability irritable irritate irritated
irritates irritating irritation irritations is island islanders islands isle isles isolate isolated
isolates isolating isolation issue issued issues issuing it italic italics itch itched itches
itching itchy item itemised itemized items itineraries itinerary its itself ivories ivory ivy jab
jabbed jabber jabbering jabbing jabs jack jackal jackals jacked jacket jackets jackhammer
jackhammers jacking jackknife jackknifed jackpot jackpots jacks jade jaded jagged jaguar jaguars
jail jailed jailer jailers jailing jails jalopies jalopy jam jamboree jammed jamming jams jangle
jangled jangles jangling janitor janitors jar jargon jarred jarring jars jasmine jaundice jaundiced
jaunt jaunts jaunty javelin jaw jawbone jawboning jawed jawing jaws jaywalking jazz jazzed jazzing
jazzy jealous jealousies jealously jealousy jeans jeep jeeps jeer jeered jeering jeers jellied
jellies jelly jellyfish jeopardise jeopardised jeopardises jeopardising jeopardize jeopardized
jeopardizes jeopardizing jeopardy jerked jerking jerky jersey jerseys jest jester jesters jesting
jests jet jets jetted jetting jettison jettisoned jetty jewel jeweled jeweler jewelers jewelled
jeweller jewellers jewellery jewelry jewels jibe jibed jibes jiffies jiffy jig jiggle jiggled
jiggles jiggling jigs jigsaw jigsaws jilted jingle jingled jingles jingling jinx jinxed jinxes
jinxing jitters jittery jive jives jiving job jobs jockey jockeyed jockeying jockeys jocks jog
jogged jogger joggers jogging jogs join joined joining joins joint jointed jointly joints joke joked
joker jokers jokes joking jollies jolly jolt jolted jolting jolts jostle jostled jostling jot jotted
jotting journal journalism journalist journalists journals journey journeyed journeying journeys
joust jousting jousts jovial joy joyful joyfully joyous joyously joyride joyriding joys joystick
joysticks jubilant jubilee judge judged judgement judgements judges judging judgment judgmental
judgments judicial judiciary judicious judo jug juggernaut juggle juggled juggler jugglers juggles
juggling jugs jugular juice juiced juices juicing juicy jukebox jukeboxes jumble jumbled jumbo
jumbos jump jumped jumper jumpers jumping jumps jumpsuit jumpsuits jumpy junction juncture jungle
jungles junior juniors juniper junk junked junket junkets junking junks junkyard junta juntas juries
jurisdiction juror jurors jury just justice justices justifiable justifiably justification
justifications justified justifies justify justifying justly jut jute jutting juvenile juveniles
juxtaposition kaleidoscope kaleidoscopes kamikaze kamikazes kangaroo kangaroos kaput karaoke karat
karate karats karma katsu kayak kayaking kayaks kebab keel keeled keeling keels keen keener keenest
keenly keep keeper keepers keeping keeps keepsake keepsakes keg kegs kelp kennel kenneled kennelled
kennels kept kerb kerbs kerchief kernel kernels kerosene ketchup kettle kettles key keyboard
keyboards keyed keyhole keyholes keying keynote keys keystone keystroke keystrokes keyword keywords
khaki khakis kick kickback kickbacks kicked kicker kickers kicking kickoff kicks kid kidded kidder
kidders kiddie kiddies kidding kiddo kiddos kidnap kidnapped kidnapper kidnappers kidnapping
kidnappings kidnaps kidney kidneys kids kill killed killer killers killing killings kills kiln kilo
kilogram kilograms kilometer kilometers kilometre kilometres kilos kilowatts kilt kilts kimchi
kimono kimonos kin kind kinder kindergarten kindest kindle kindled kindles kindling kindly kindness
kindnesses kindred kinds kinfolk kinfolks king kingdom kingdoms kingfisher kingpin kingpins kings
kink kinks kinship kiosk kiosks kipper kippers kiss kissed kisser kissers kisses kissing kit kitchen
kitchenette kitchens kite kites kiting kits kitten kittens kitties kitty kiwi kiwis knack knapsack
knapsacks knead kneading knee kneecap kneecaps kneed kneel kneeling kneels knees knelt knew
knickknacks knife knifed knifes knifing knight knighted knighthood knighting knights knit knits
knitted knitting knives knob knobs knock knocked knocker knockers knocking knockout knockouts knocks
knoll knolls knot knots knotted knotting knotty know knowing knowingly knowledge knowledgeable known
knows knuckle knuckles koala koalas koi korma kosher kowtow kowtowed kowtowing kudos lab label
labeled labeling labelled labelling labels labor laboratories laboratory labored laborer laborers
laboring labors labour laboured labourer labourers labouring labours labs labyrinth labyrinths lace
laced lacerated laceration lacerations laces lacing lack lacked lacking lacks lacquer lacquered
lacrosse lad ladder laddered ladders laddie laddies ladies lading ladle ladles ladling lads lady
ladybird ladybirds ladybug ladybugs ladylike lag lager lagged lagging lagoon lagoons lags laid lain
lair lairs lake lakes lamb lambda lambs lame lamed lament lamented lamenting laments lamest lamp
lamppost lampposts lamps lampshade lampshades lance lanced lances lancing land landed lander
landfill landfills landing landings landladies landlady landlocked landlord landlords landmark
landmarks landowner landowners lands landscape landscaped landscapes landscaping landslide
landslides lane lanes language languages languid languish languished languishing languor lanky
lantern lanterns lap lapel lapels lapped lapping laps lapse lapsed lapses lapsing laptop laptops
larceny lard large largely larger larges largest lark larks larva larvae laryngitis larynx lasagna
lasagnas lasagne laser lasers lash lashed lashes lashing lass lasses lasso lassoed lassoing last
lasted lasting lastly lasts latch latched latches latching late lately latent later lateral latest
latex lathe lather lathered latitude latitudes latte latter lattes laugh laughable laughed laughing
laughingstock laughs laughter launch launched launcher launchers launches launching launder
laundered laundering launders laundries laundry laurel laurels lava lavatories lavatory lavender
lavish lavished lavishing law lawful lawfully lawless lawlessness lawmakers lawn lawnmower
lawnmowers lawns laws lawsuit lawsuits lawyer lawyers lax lay layaway layer layered layering layers
laying layman layout layouts layover lays lazier laziest laziness lazy leach leached leaches
leaching lead leaded leader leaders leadership leading leads leaf leafed leaflet leaflets leafs
leafy league leagues leak leakage leakages leaked leaking leaks leaky lean leaned leaning leanings
leans leap leaped leapfrog leaping leaps leapt learn learned learner learners learning learns learnt
lease leased leases leash leashes leasing least leather leathers leathery leave leaved leaves
leaving leavings lecture lectured lecturer lecturers lectures lecturing led ledge ledger ledgers
ledges leech leeched leeches leeching leek leeks leer leered leering leery leeway left leftover
leftovers lefts leg legacies legacy legal legalise legalised legalising legality legalize legalized
legalizing legally legals legend legendary legends legged legging leggings legible legion legions
legislate legislating legislation legislative legislator legislators legislature legit legitimacy
legitimate legitimately legs leisure leisurely lemon lemonade lemons lemur lemurs lend lending lends
length lengthen lengthened lengthening lengthens lengths lengthwise lengthy leniency lenient lens
lenses lent lentil lentils leopard leopards leotard leotards leprechaun leprechauns leprosy lesbian
lesbians lesion lesions less lessen lessened lessening lessens lesser lesson lessons lest let
letdown lethal lethargic lets letter lettered letterhead lettering letters letting lettuce lettuces
leukaemia leukemia levee levees level leveled leveling levelled levelling levels lever leverage
leveraged levers levied levitate levitated levitating levity levy levying liabilities liability
liable liaison liaisons liar liars libel libeled libelled liberal liberally liberals liberate
liberated liberates liberating liberation liberties liberty librarian librarians libraries library
libretto lice licence licences license licensed licenses licensing lichen lick licked licking licks
licorice lid lids lie lied liege lies lieu lieutenant lieutenants life lifeboat lifeboats lifeguard
lifeguards lifeless lifelike lifeline lifelines lifelong lifesaver lifespan lifespans lifestyle
lifestyles lifetime lifetimes lift lifted lifting liftoff lifts ligament ligaments ligature
ligatures light lighted lighten lightened lightening lightens lighter lighters lightest lighthouse
lighthouses lighting lightly lightness lightning lights lightweight lightweights likable like
likeable liked likelihood likely liken likened likeness likening likes likewise liking lilac lilacs
lilies lilt lilting lily limb limber limbering limbo limbs lime limelight limerick limericks limes
limestone limit limitation limitations limited limiting limitless limits limo limos limousine
limousines limp limped limping limps linchpin line lineage linear lined linen linens liner liners
lines lineup lineups linger lingered lingering lingers lingo linguini linguist linguistic
linguistics linguists liniment lining linings link linkage linkages linked linking links linoleum
lint lion lioness lionesses lions lip liposuction lips lipstick lipsticks liquefied liquefies
liquefy liqueur liqueurs liquid liquidate liquidated liquidates liquidating liquids liquor liquored
liquorice liquors lisp lisping list listed listen listened listener listeners listening listens
listing listings listless lists lit liter literacy literal literally literary literate literature
liters lithe lithium litigation litre litres litter littered littering litters little littler
littlest livable live lived livelihood livelihoods lively liven livened livening livens liver
liveries livers livery lives livest livestock livestream livestreamed livestreaming livestreams
livid living livings lizard lizards llama llamas load loaded loader loaders loading loads loaf
loafer loafers loafing loafs loan loaned loaning loans loathe loathed loathes loathing loathsome
loaves lob lobbed lobbied lobbies lobbing lobby lobbying lobbyist lobbyists lobe lobes lobs lobster
lobsters local locale locales localised localized locally locals locate located locates locating
location locations lock lockdown lockdowns locked locker lockers locket lockets locking locks
locksmith locksmiths lockup lockups loco locomotion locomotive locomotives locust locusts lode lodge
lodged lodger lodgers lodges lodging lodgings loft lofted lofts lofty log logged logging logic
logical logically login logins logistics logo logos logout logs loin loincloth loincloths loins
loiter loitering loiters lollies lolling lollipop lollipops lolly lone lonelier loneliest loneliness
lonely loner loners lonesome long longed longer longest longevity longing longings longitude longs
longshoreman longshoremen longtime look looked looking lookout lookouts looks loom loomed looming
looms loon loons loop looped loophole loopholes looping loops loose loosed loosely loosen loosened
loosening loosens looser looses loosing loot looted looters looting lop lopped lopping lops lopsided
lord lorded lording lords lore lorries lorry lose loser losers loses losing loss losses lost lot
lotion lotions lots lottery lotto lotus lotuses loud louder loudest loudly loudmouth loudmouthed
loudspeaker loudspeakers lounge lounges lounging louse louses lousiest lousy lovable love loveable
lovebirds loved lovelier lovelies loveliest loveliness lovely lover lovers loves lovesick loving
lovingly low lowdown lower lowered lowering lowers lowest lowing lowliest lowly lows loyal loyalties
loyalty lozenge lozenges luau lubricant lubricants lubricate lubricated lubricates lubricating
lubrication lucid luck lucked luckier luckiest luckily lucking lucky lucrative ludicrous ludicrously
lug luggage lugged lugging lugs lukewarm lull lullabies lullaby lulled lulling lulls lumbar lumber
lumbered lumbering lumberjack lumberjacks lumbers luminous lump lumped lumps lumpy lunar lunch
lunchbox lunchboxes lunched luncheon luncheons lunches lunching lunchtime lung lunge lunged lunges
lunging lungs lurch lurched lurches lure lured lures lurid luring lurk lurked lurking lurks luscious
lush lushes luster lustre lustrous lute lutes luxuries luxurious luxury lying lymph lymphatic lyric
lyrical lyrics ma macabre macaroni macaronis mace maced machete machetes machine machined machinery
machines machinist machinists macho mackerel macroscopic mad madam madame madcap maddening madder
made madly madness magazine magazines magenta maggot maggots magic magical magically magician
magicians magistrate magistrates magnanimous magnate magnates magnesium magnet magnetic magnetism
magnets magnification magnificence magnificent magnificently magnified magnifies magnify magnifying
magnitude magnolia magnolias magnum magnums magpie magpies mahjong mahogany maid maiden maidens
maids mail mailbox mailboxes mailed mailing mailings mailman mailmen mails main mainframe mainframes
mainland mainline mainlining mainly mains mainstay mainstream maintain maintained maintaining
maintains maintenance maize majestic majestically majesties majesty major majored majoring majority
majors make maker makers makes makeshift makeup makeups making makings maladies maladjusted malady
malaria male males malevolent malfunction malfunctioned malfunctioning malfunctions malice malicious
maliciously malign malignant maligned maligning mall mallard mallards mallet mallets malls
malnutrition malpractice malt malted malts mama mamas mambo mamma mammal mammals mammoth mammoths
man manage manageable managed management manager managerial managers manages managing mandarin
mandate mandated mandates mandatory mandible mandibles mandolin mane manes maneuver maneuvered
maneuvering maneuvers mange manger mangle mangled mangles mangling mango mangoes mangrove mangroves
mangy manhandled manhandling manhole manholes manhood manhunt manhunts mania maniacal manias manic
manicure manicured manicures manicuring manicurist manicurists manifest manifestation manifestations
manifested manifesting manifesto manifestos manifests manifold manifolds manipulate manipulated
manipulates manipulating manipulation manipulations manipulative mankind manliness manly manned
mannequin mannequins manner mannered mannerisms manners manning mannish manoeuvre manoeuvres
manoeuvring manor manors manpower mans mansion mansions mantel mantelpiece mantle mantles mantra
mantras manual manually manuals manufacture manufactured manufacturer manufacturers manufactures
manufacturing manure manuring manuscript manuscripts many map maple maples mapped mapping maps mar
marathon marathons marble marbled marbles marbling march marched marches marching mare mares
margarine margarita margaritas margin marginal marginally margins mariachi mariachis marigold
marigolds marina marinas marinate marinated marinating marine mariner mariners marines marionettes
marital maritime mark marked marker markers market marketable marketed marketing marketplace
marketplaces markets marking markings marks marksman marksmen marmalade maroon marooned maroons
marquee marred marriage marriages married marrieds marries marring marrow marry marrying mars marsh
marshal marshaled marshaling marshalled marshalling marshals marshes marshmallow marshmallows
martial martini martinis martyr martyrdom martyred martyrs marvel marveled marveling marvelled
marvelling marvellous marvelous marvels marzipan masala mascara mascot mascots masculine masculinity
mash mashed mashes mashing mask masked masking masks mason masons masquerade masquerades
masquerading mass massage massaged massages massaging massed masses masseur masseuse masseuses
massing massive massively mast master mastered masterful mastering mastermind masterminded
masterminding masterminds masterpiece masterpieces masters mastery masts mat matador matadors match
matchbook matchbooks matchbox matched matches matching matchmaker mate mated material materialise
materialised materialises materialising materialism materialistic materialize materialized
materializes materializing materials maternal maternity mates math mathematical mathematically
mathematician mathematicians mathematics maths matinee matinees mating matriarch matrices
matrimonial matrimony matrix matron matrons mats matte matted matter mattered mattering matters
mattress mattresses mature matured matures maturing maturity matzo maudlin maul mauled mauling mauls
mausoleum mausoleums mauve maverick mavericks maxed maxim maximise maximised maximises maximising
maximize maximized maximizes maximizing maxims maximum maximums may maybe maybes mayhem mayo
mayonnaise mayor mayors maze mazes me meadow meadows meager meagre meal meals mealy mean meandering
meaner meanest meaning meaningful meaningless meanings means meant meantime meanwhile measles measly
measure measured measurement measurements measures measuring meat meatball meatballs meatloaf meats
mechanic mechanical mechanically mechanics mechanised mechanism mechanisms mechanized medal
medallion medallions medals meddle meddled meddler meddlesome meddling media median mediate mediated
mediating mediation mediator medic medical medically medicals medicate medicated medicating
medication medications medicinal medicine medicines medics medieval mediocre mediocrities mediocrity
meditate meditated meditating meditation meditations medium mediums medley meek meeker meerkat meet
meeting meetings meets megabyte megabytes megalomaniac megalomaniacs megaphone megaphones megatons
melancholy mellow mellowed mellowing mellows melodic melodies melodious melodrama melodramas
melodramatic melody melon melons melt meltdown meltdowns melted melting melts member members
membership memberships membrane membranes meme memento mementos memes memo memoir memoirs
memorabilia memorable memorandum memorial memorials memories memorise memorised memorising memorize
memorized memorizing memory memos men menace menaces menacing menagerie mend mended mending mends
menial meningitis mental mentality mentally menthol mention mentioned mentioning mentions mentor
mentored mentoring mentors menu menus meow meowing meows mercantile mercenaries mercenary merch
merchandise merchandised merchandising merchant merchants mercies merciful mercifully merciless
mercilessly mercury mercy mere merely merge merged merger mergers merges merging meridian meringue
meringues merit merited merits mermaid mermaids merrier merrily merriment merry mesh meshed meshing
mesmerised mesmerized mess message messages messed messenger messengers messes messier messing messy
met metabolic metabolism metabolisms metal metallic metals metamorphosis metaphor metaphorical
metaphorically metaphors metaphysical metaphysics meted meteor meteoric meteorite meteorites
meteorologist meteorologists meteors meter metered meters methane method methodical methodologies
methodology methods meticulous metre metres metric metro metropolis metropolitan metros mettle mew
mewing mews mezzanine miaow miaowing miaows mice microbe microbes microbiology microchip microchips
microcomputer microcomputers microfiche microfilm microfilms microphone microphones microprocessor
microprocessors microscope microscopes microscopic microwave microwaved microwaves mid midair midday
middle middleman middlemen middleweight middling midnight midriff midriffs midst midsummer midterm
midterms midway midwife midwifed midwives miffed might mightier mightiest mighty migraine migraines
migrant migrants migrate migrated migrates migrating migration migrations migratory mild mildew
mildewed mildly mile mileage miles milestone milestones militant militants militarily military
militia militias milk milked milking milkman milks milkshake milkshakes milky mill millennia
millennium millenniums milligram milligrams millimeter millimeters millimetre millimetres milling
million millionaire millionaires millions millionth millipede millisecond milliseconds mills mime
mimed mimes mimic mimicking mimics miming mince minced mincemeat minces mincing mind minded mindful
minding mindless minds mine mined minefield minefields miner mineral minerals miners mines mingle
mingled mingles mingling mini miniature miniatures minibus minibuses minimal minimalist minimise
minimising minimize minimizing minimum minimums mining minion minions minis minister ministering
ministers ministries ministry minivan minivans mink minks minnow minnows minor minored minorities
minority minors minstrel minstrels mint minted mints minty minuet minus minuscule minuses minute
minutes miracle miracles miraculous miraculously mirage mirages mire mired mirror mirrored mirroring
mirrors mirth misadventure misadventures misapprehension misbehave misbehaved misbehaves misbehaving
miscalculation miscalculations miscellaneous mischief mischievous misconception misconceptions
misconduct misconstrued misdeeds misdemeanor misdemeanors misdemeanour misdemeanours misdirect
misdirected misdirecting misdirection miser miserable miserably miseries misers misery misfit
misfits misfortune misfortunes misgivings misguided mishap mishaps misinformation misinformed
misinterpret misinterpretation misinterpretations misinterpreted misinterpreting misjudge misjudged
misjudging mislaid mislay mislead misleading misled mismatch mismatched mismatches misplace
misplaced misplacing misprint mispronunciation misquoted misread misreading misrepresent
misrepresentation misrepresented misrepresenting miss missed misses misshapen missile missiles
missing mission missionaries missionary missions misspelled mist mistake mistaken mistakenly
mistakes mistaking mister misting mistletoe mistook mistreated mistrial mistrust mistrusted mists
misty misunderstand misunderstanding misunderstandings misunderstood misuse misused misusing mite
mites mitigate mitigated mitigating mitt mitten mittens mitts mix mixed mixer mixers mixes mixing
mixture mixtures mnemonic mnemonics moan moaned moaning moans moat moats mob mobbed mobbing mobile
mobiles mobilisation mobilise mobilised mobilising mobility mobilization mobilize mobilized
mobilizing mobs mobster mobsters moccasins mocha mochas mock mocked mockeries mockery mocking
mockingbird mocks mode model modeled modeling modelled modelling models modem modems moderate
moderated moderately moderates moderating moderation moderator modern moderns modes modest modestly
modesty modicum modification modifications modified modifies modify modifying modular module modules
mogul moguls mohair moist moisture moisturiser moisturisers moisturizer moisturizers molar molars
molasses mold molded molding moldings molds moldy mole molecular molecule molecules molehill
molehills moles mollusc molluscs mollusk molten molting mom moment momentarily momentary momentous
moments momentum mommies mommy moms monarch monarchy monasteries monastery monetary money moneyed
mongoose mongrel mongrels monies monitor monitored monitoring monitors monk monkey monkeying monkeys
monks mono monochrome monogamous monogamy monogram monogrammed monogramming monolith monoliths
monologue monologues monopolies monopolise monopolised monopolises monopolising monopolize
monopolized monopolizes monopolizing monopoly monotonous monotony monoxide monsoon monsoons monster
monsters monstrosities monstrosity monstrous montage montages month monthlies monthly months
monument monumental monuments moo mooch mooched mooching mood moods moody mooing moon moonbeam
moonbeams mooned mooning moonlight moonlighted moonlighting moonlights moonlit moons moonshine moor
moored mooring moorings moors moos moose moot mop mope moped mopes moping mopped mopping mops moral
morale moralities morality morally morals moratorium morbid more moreover mores morn morning
mornings morose morsel morsels mortal mortality mortally mortals mortar mortared mortars mortgage
mortgaged mortgages mortgaging mortician morticians mortified mortuaries mortuary mosaic mosaics
mosque mosques mosquito mosquitoes moss mossy most mostly motel motels moth mothballs mother
mothered motherhood mothering motherly mothers moths motif motifs motion motioned motioning
motionless motions motivate motivated motivates motivating motivation motivations motive motives
motley motor motorbike motorbikes motorboat motorboats motorcade motorcades motorcycle motorcycles
motoring motorised motorist motorists motorized motors motorway motorways motto mould moulded
moulding moulds mouldy moult mound mounds mount mountain mountaineer mountaineering mountainous
mountains mounted mounting mountings mounts mourn mourned mourner mourners mournful mourning mourns
mouse mouses mousetrap mousetraps mousing mousse moussed moustache moustaches mousy mouth mouthed
mouthful mouthfuls mouthing mouthpiece mouths mouthwash movable move moved movement movements mover
movers moves movie movies moving mow mowed mower mowers mowing mows mozzarella much muck mucked
mucking mucous mucus mud muddied muddle muddled muddling muddy muddying muffin muffins muffle
muffled muffler mufflers muffles muffling mug mugged mugger muggers mugging muggings muggy mugs
mulch mulching mule mules mull mulled mulling multimedia multimillionaire multimillionaires
multinational multinationals multiplayer multiple multiples multiplex multiplexes multiplication
multiplied multiplies multiply multiplying multitasking multitude multitudes mum mumble mumbled
mumbles mumbling mummies mummified mummy mumps mums munch munched munchies munching mundane
municipal municipality munitions mural murals murky murmur murmured murmuring murmurs muscle muscled
muscles muscling muscular muse mused muses museum museums mush mushed mushing mushroom mushroomed
mushrooming mushrooms mushy music musical musically musicals musician musicians musing musings musk
musket musketeers muskets muss mussed mussel mussels mussing must mustache mustaches mustang
mustangs mustard muster mustered mustering musty mutant mutants mutate mutated mutates mutating
mutation mutations mute muted mutes mutinied mutinies mutiny mutinying mutt mutter muttered
muttering mutters mutton mutts mutual mutually muzzle muzzled muzzles my myopic myriad myself
mysteries mysterious mysteriously mystery mystic mystical mysticism mystics mystified mystifying
myth mythical mythological mythologies mythology myths naan naans nab nabbed nabbing nabs nacho
nachos nag nagged nagging nags nail nailed nailing nails naive naively name named nameless namely
names namesake naming nan nannies nanny nans nap nape napkin napkins napped nappies napping nappy
naps narcissism narcissist narcissistic narcissists narrate narrated narrating narration narrative
narratives narrator narrators narrow narrowed narrower narrowest narrowing narrowly narrows nasal
nastier nastiest nastiness nasty nation national nationalism nationalist nationalists nationalities
nationality nationally nationals nations nationwide native natives nativity natty natural
naturalisation naturalised naturalist naturalists naturalization naturalized naturally naturals
nature natures naught naughty nausea nauseated nauseating nauseous nautical naval navel navels
navies navigate navigated navigating navigation navigational navigator navigators navy nay nays near
nearby neared nearer nearest nearing nearly nears nearsighted neat neater neatest neatly neatness
nebula necessaries necessarily necessary necessities necessity neck necked necking necklace
necklaces neckline necks necktie neckties nectar nectarine nectarines need needed neediest needing
needle needled needles needless needlessly needlework needling needs needy negate negated negates
negating negative negatively negatives neglect neglected neglectful neglecting neglects negligence
negligent negligible negotiable negotiate negotiated negotiates negotiating negotiation negotiations
negotiator negotiators neigh neighbor neighborhood neighborhoods neighboring neighborly neighbors
neighbour neighbourhood neighbourhoods neighbouring neighbourly neighbours neighed neighing neighs
neither nemesis neon neophyte neophytes nephew nephews nepotism nerve nerves nervous nervously
nervousness nest nested nesting nestle nestled nests net netball nether nets netted netting nettle
nettles network networked networking networks neural neurological neurologist neurologists neurology
neurons neuroses neurosis neurotic neurotics neuter neutered neutering neuters neutral neutralise
neutralised neutralises neutralising neutrality neutralize neutralized neutralizes neutralizing
neutrals neutron neutrons never nevertheless new newbie newbies newborn newborns newcomer newcomers
newer newest newfangled newly newlywed newlyweds news newscast newscaster newscasters newscasts
newsletter newsletters newspaper newspaperman newspapers newsprint newsstand newsstands newt newts
next nibble nibbled nibbles nibbling nice nicely nicer nicest niceties niche nick nicked nickel
nickels nicking nickname nicknamed nicknames nicks niece nieces nifty nigh night nightcap nightclub
nightclubs nightfall nightgown nightgowns nightingale nightingales nightlife nightly nightmare
nightmares nightmarish nights nighttime nil nimble nine nines nineteen nineteenth nineties ninetieth
ninety ninja ninjas ninth nip nipped nipping nippy nips nit nitrate nitrates nitrogen nits no
nobility noble nobleman noblemen nobler nobles noblest nobly nobodies nobody nocturnal nod nodded
nodding node nodes nods noise noises noisily noisy nomad nomadic nomads nomenclature nominal
nominate nominated nominates nominating nomination nominations nominee nominees nonchalant
nondescript none nonetheless nonexistent nonfat nonfiction nonprofit nonsense nonsensical nonstop
noodle noodles noodling nook nooks noon nope nor norm normal normalcy normality normally norms north
northbound northeast northeastern northern northward northwest northwestern nose nosebleed
nosebleeds nosed noses nosey nosing nostalgia nostalgic nostril nostrils nosy not notable notables
notably notation notations notch notched notches note notebook notebooks noted notepad notes
noteworthy nothing nothingness nothings notice noticeable noticeably noticed notices noticing
notification notifications notified notify notifying noting notion notions notoriety notorious
notoriously notwithstanding nougat nougats nought noun nouns nourish nourished nourishes nourishing
nourishment nova novel novelist novelists novels novelties novelty novice novices now nowadays
nowhere noxious nozzle nozzles nuance nuanced nuances nuclear nuclei nucleus nudge nudged nudges
nudging nugget nuggets nuisance nuisances nuke nuked nukes nuking null nullified nullifies nullify
numb numbed number numbered numbering numbers numbing numbness numbs numeral numerals numerator
numerical numerous nun nuns nuptial nuptials nurse nursed nursemaid nursemaids nurseries nursery
nurses nursing nurture nurtured nurturing nut nutcracker nutcrackers nutmeg nutrient nutrients
nutrition nutritional nutritious nuts nutshell nutted nuttier nutty nuzzle nuzzled nuzzling nylon
nylons nymph nymphs oaf oafs oak oaks oar oars oasis oat oath oaths oatmeal oats obedience obedient
obese obesity obey obeyed obeying obeys obituaries obituary object objected objecting objection
objectionable objections objective objectively objectives objectivity objector objectors objects
obligated obligation obligations obligatory oblige obliged obliges obliging oblique obliterate
obliterated obliterates obliterating oblivion oblivious oblong obnoxious oboe oboes obscure obscured
obscures obscuring obscurity observant observation observations observatories observatory observe
observed observer observers observes observing obsess obsessed obsesses obsessing obsession
obsessions obsessive obsolete obstacle obstacles obstetrician obstetricians obstinate obstruct
obstructed obstructing obstruction obstructions obstructs obtain obtained obtaining obtains obtuse
obvious obviously occasion occasional occasionally occasioned occasions occult occupancy occupant
occupants occupation occupational occupations occupied occupies occupy occupying occur occurred
occurrence occurrences occurring occurs ocean oceanic oceans octagon octagons octave octaves octopus
ocular odd oddest oddities oddly odds ode odious odometer odor odors odour odours odyssey of off
offbeat offed offence offences offend offended offender offenders offending offends offense offenses
offensive offer offered offering offerings offers offhand office officer officers offices official
officially officials officiate officiating officious offing offline offset offsets offshore
offspring offstage often ogre ogres oh oil oiled oiling oils oily oink oinks ointment ointments ok
okay okayed okaying okays okra old olden older oldest oldie oldies olfactory olive olives omega
omelet omelets omelette omelettes omen omens ominous omission omit omitted omitting omnipotence
omnipotent omniscient on once oncoming one ones oneself ongoing onion onions online onlookers only
onset onslaught onto onus onward onwards oodles oops ooze oozed oozes oozing opal opals opaque open
opened opener openers opening openings openly openness opens opera operas operate operated operates
operatic operating operation operational operations operative operatives operator operators
ophthalmologist opinion opinionated opinions opponent opponents opportune opportunist opportunists
opportunities opportunity oppose opposed opposes opposing opposite opposites opposition oppress
oppressed oppressing oppression oppressive oppressor oppressors opt opted optic optical optics
optimal optimise optimism optimist optimistic optimists optimize optimum opting option optional
optioned optioning options optometrist opts opus or oracle oracles oral orally orange oranges
orangutan orangutans orator orators oratory orb orbit orbital orbitals orbited orbiting orbits orbs
orchard orchards orchestra orchestral orchestras orchestrate orchestrated orchestrates orchestrating
orchid orchids ordain ordained ordeal ordeals order ordered ordering orderlies orderly orders
ordinance ordinances ordinaries ordinarily ordinary ordnance ore oregano ores organ organic organics
organisation organisational organisations organise organised organiser organisers organises
organising organism organisms organist organization organizational organizations organize organized
organizer organizers organizes organizing organs orient orientated orientation oriented origami
origin original originality originally originals originate originated originates originating
originator origins ornament ornamental ornaments ornate ornery orphan orphanage orphanages orphaned
orphans orthodontist orthodontists orthodox osmosis ostensibly ostentatious ostracised ostracized
ostrich ostriches other others otherwise otter otters ouch ought ounce ounces our ours ourselves out
outage outages outback outbid outbound outbreak outbreaks outburst outbursts outcast outcasts
outclassed outcome outcomes outcries outcry outdated outdid outdo outdoing outdone outdoor outdoors
outed outer outfield outfit outfits outfitted outfitting outgoing outgrew outgrow outgrown outgrows
outhouse outhouses outing outings outlandish outlast outlasted outlasts outlaw outlawed outlaws
outlet outlets outline outlined outlines outlining outlive outlived outlives outliving outlook
outlying outmoded outnumber outnumbered outnumbering outnumbers outpatient outpatients outpost
outposts output outrage outraged outrageous outrageously outrages outreach outright outrun
outrunning outruns outs outset outside outsider outsiders outsides outskirts outsmart outsmarted
outsmarting outsmarts outspoken outstanding outstretched outward outwardly outwards outweigh
outweighs outwit outwitted oval ovals ovation ovations oven ovens over overall overalls overbearing
overblown overboard overcame overcast overcharge overcharged overcharges overcharging overcoat
overcoats overcome overcomes overcoming overcrowded overdid overdo overdoes overdoing overdone
overdraft overdrawn overdue overestimate overestimated overestimating overextended overflow
overflowed overflowing overflows overgrown overhand overhang overhanging overhaul overhauled
overhauling overhead overheads overhear overheard overhearing overhears overheat overheated
overheating overheats overjoyed overkill overland overlap overlapped overlapping overlaps overlay
overlaying overlays overload overloaded overloading overloads overlook overlooked overlooking
overlooks overly overlying overnight overnights overpaid overpass overpower overpowered overpowering
overpowers overpriced overran overrated overreact overreacted overreacting overreacts overridden
override overrides overriding overrode overrule overruled overruling overrun overrunning overruns
oversaw overseas oversee overseeing overseer overseers oversees overshadowed overshot oversight
oversights oversimplification oversized oversleep oversleeping overslept overstated overstating
overstep overstepped overstepping overt overtake overtaken overtaking overthrow overthrowing
overthrown overthrows overtime overtly overtone overtones overtook overture overtures overturn
overturned overturning overturns overused overview overweight overwhelm overwhelmed overwhelming
overwhelmingly overwhelms overwork overworked overworking overwritten overwrought owe owed owes
owing owl owls own owned owner owners ownership owning owns ox oxen oxidation oxide oxidised
oxidized oxygen oyster oysters ozone pa pace paced pacemaker pacemakers paces pacific pacified
pacifier pacifiers pacifist pacifists pacify pacing pack package packaged packages packaging packed
packer packers packet packets packing packs pact pacts pad padded paddies padding paddle paddled
paddles paddling paddock paddy padlock padlocked padlocks pads pagan pagans page pageant pageantry
pageants paged pager pagers pages paging pagoda paid pail pails pain pained painful painfully
paining painkiller painkillers painless painlessly pains painstaking paint paintball paintbrush
paintbrushes painted painter painters painting paintings paints pair paired pairing pairs pajamas
pal palace palaces palatable palate palates palatial pale paled paleontologist paleontologists
paleontology paler pales palette pall pallbearer pallbearers pallid palling palm palmed palms
palomino palpable pals paltry pamper pampered pampering pampers pamphlet pamphlets pan pancake
pancaked pancakes pancreas pancreatic panda pandas pandemonium pandering pane panel paneling
panelled panelling panels panes pang pangs panhandle panhandler panhandlers panhandling panic
panicked panicking panicky panics panini paninis panned panning panorama pans pansies pansy pant
panther panthers panting pantomime pantomimes pantry pants pantyhose papa papal papas papaya papayas
paper paperback paperbacks paperboy paperclip paperclips papered papers paperweight paperweights
paperwork paprika par parable parables parachute parachuted parachutes parachuting parade paraded
parades paradigm paradigms parading paradise paradox paradoxes paraffin paragon paragons paragraph
paragraphs parakeet parakeets paralegal paralegals parallel parallelogram parallels paralyse
paralysed paralysing paralysis paralytic paralytics paralyze paralyzed paralyzes paralyzing
paramedic paramedics parameter parameters paramilitary paramount paranoia paranoid paranoids
paranormal paraphernalia paraphrase paraphrased paraphrasing paraplegic parasite parasites parasitic
parasol parasols paratrooper paratroopers parcel parceled parcelled parcels parched parchment pardon
pardoned pardoning pardons parent parentage parental parentheses parenthesis parenthood parenting
parents parish parishes parishioner parishioners parity park parka parkas parked parking parkour
parks parkway parliament parliamentary parliaments parlor parlors parlour parlours parochial
parodies parody parole paroled paroles parrot parrots parse parsing parsley parsnip parsnips parson
part partake partaking parted partial partially partials participant participants participate
participated participates participating participation particle particles particular particularly
particulars partied parties parting partings partisan partisans partition partitioned partitions
partly partner partnered partnering partners partnership partnerships partridge partridges parts
party partying pass passable passage passages passageway passageways passbook passed passenger
passengers passer passes passing passion passionate passionately passions passive passives passport
passports password passwords past pasta pastas paste pasted pastel pastels pasties pastime pastimes
pasting pastor pastors pastrami pastries pastry pasts pasture pastures pasty pat patch patched
patches patching patchwork patchy patent patented patenting patently patents paternal paternity path
pathetic pathetically pathological pathologist pathologists pathology pathos paths pathway pathways
patience patient patiently patients patio patios patriarch patriarchal patriot patriotic patriotism
patriots patrol patrolled patrolling patrolman patrolmen patrols patron patronage patronise
patronised patronising patronize patronized patronizing patrons pats patted patter pattering pattern
patterned patterning patterns patters patties patting pauper paupers pause paused pauses pausing
pave paved pavement pavements paves pavilion pavilions paving paw pawed pawing pawn pawnbroker
pawnbrokers pawned pawning pawns pawnshop pawnshops paws pay payable paycheck paychecks paycheque
paycheques payday paydays payed payer payers paying payload payloads payment payments payoff payoffs
payroll payrolls pays pea peace peaceful peacefully peacemaker peacemakers peacetime peach peaches
peacock peacocks peak peaked peaking peaks peal pealing peanut peanuts pear pearl pearls pearly
pears peas peasant peasants peat pebble pebbles pecan pecans peck pecked pecking pecks peculiar
peculiarities pedal pedaled pedaling pedalled pedalling pedals pedant pedantic peddle peddled
peddler peddlers peddles peddling pedestal pedestals pedestrian pedestrians pediatric pediatrician
pediatricians pediatrics pedicure pedicures pedigree pedigreed pedigrees peek peekaboo peeked
peeking peeks peel peeled peeling peelings peels peep peeped peephole peepholes peeping peeps peer
peered peering peerless peers peeve peeved peeves peevish peg pegged pegs pelican pelicans pellet
pellets pelt pelted pelting pelts pelvic pelvis pelvises pen penal penalise penalised penalising
penalize penalized penalizing penalties penalty penance penances pence penchant pencil penciled
pencilled pencils pendant pendants pending pendulum pendulums penetrate penetrated penetrates
penetrating penetration penetrations penguin penguins penicillin peninsula penitent penitentiaries
penitentiary penknife penmanship pennant pennants penned pennies penniless penning penny pens
pension pensioned pensions pensive pentagon pentagons penthouse penthouses penultimate peonies peons
peony people peopled peoples pep pepped pepper peppered peppering peppermint peppermints pepperoni
pepperonis peppers peppy per perceive perceived perceives perceiving percent percentage percentages
percentile perception perceptions perceptive perch perchance perched perches perching percolate
percolated percolating percussion perennial perennials perfect perfected perfecting perfection
perfectionist perfectionists perfectly perfects perforate perforated perforating perforation
perforations perform performance performances performed performer performers performing performs
perfume perfumed perfumes perfunctory perhaps peril perilous perils perimeter perimeters period
periodic periodical periodically periodicals periods peripheral peripherals periphery periscope
periscopes perish perishable perishables perished perishes perishing perjure perjured perjuring
perjury perk perked perking perks perky perm permanence permanent permanently permed permissible
permission permit permits permitted permitting perms pernicious peroxide perpendicular perpetrated
perpetrator perpetrators perpetual perpetually perpetuate perpetuated perpetuates perpetuating
perplexed perplexing persecute persecuted persecutes persecuting persecution persecutions
perseverance persevere perseveres persevering persist persisted persistence persistent persistently
persists person persona personable personal personalise personalised personalising personalities
personality personalize personalized personalizing personally personals personification personified
personnel persons perspective perspectives perspiration perspire perspired perspiring persuade
persuaded persuades persuading persuasion persuasions persuasive pert pertain pertaining pertains
pertinent perturbed peruse perused perusing pervasive perverse pesky pesos pessimism pessimist
pessimistic pessimists pest pester pestered pestering pesters pesticide pesticides pestilence pesto
pests pet petal petals petite petites petition petitioned petitioning petitions petrified petrol
petroleum pets petted petticoat petticoats pettiness petting petty petulant petunia petunias pew
pews pewter phantom phantoms pharaoh pharaohs pharmaceutical pharmaceuticals pharmacies pharmacist
pharmacists pharmacy phase phased phases phasing pheasant pheasants phenomena phenomenal phenomenon
pheromones philanthropic philanthropist philanthropists philistine philistines philosopher
philosophers philosophical philosophies philosophy phlegm phobia phobias phoenix phone phoned phones
phonetic phonetics phoney phonies phoning phonograph phony phosphate phosphates phosphorus photo
photocopied photocopies photocopy photocopying photoed photogenic photograph photographed
photographer photographers photographic photographing photographs photography photon photons photos
photosynthesis phrase phrased phrases phrasing physical physically physicals physician physicians
physicist physicists physics physiological physiology physique pi pianist pianists piano pianos
piccolo pick pickax pickaxes picked picker pickers picket picketed picketing pickets picking
pickings pickle pickled pickles pickling pickpocket pickpockets picks pickup pickups picky picnic
picnics pictorial pictorials picture pictured pictures picturesque picturing pie piece pieced pieces
piecing pier pierce pierced pierces piercing piercings piers pies piety pig pigeon pigeons pigged
piggies pigging piggy piggyback piggybacked piggybacking piggybacks pigheaded piglet piglets pigment
pigpen pigs pigsty pigtail pigtails pike pikes pile piled piles pileup pilfered pilfering pilgrim
pilgrimage pilgrimages pilgrims piling pilings pill pillage pillaged pillaging pillar pillars pillow
pillowcase pillowcases pillows pills pilot piloted piloting pilots pimple pimples pimply pin pinball
pinch pinched pinches pinching pincushion pincushions pine pineapple pineapples pined pines ping
pinged pinging pings pining pinion pink pinked pinkie pinkies pinking pinks pinnacle pinnacles
pinned pinning pinpoint pinpointed pinpointing pinpoints pins pint pints pinup pinups pinwheel
pinwheels pioneer pioneered pioneering pioneers pious pip pipe piped pipeline pipelines piper pipers
pipes piping pips pipsqueak pipsqueaks pique piqued piques piracy piranha piranhas pirate pirated
pirates pirating pirouette pirouettes pistachio pistachios pistol pistols piston pistons pit pita
pitch pitched pitcher pitchers pitches pitchfork pitchforks pitching piteous pitfalls pithy pitied
pities pitiful pitifully pits pittance pitted pitting pity pitying pivot pivotal pivots pixel pixels
pixie pixies pizza pizzas pizzazz placate placated placating place placebo placebos placed placement
placements places placid placing plagiarism plague plagued plagues plaguing plaice plaid plaids
plain plainclothes plainly plains plaintiff plaintiffs plan plane planed planes planet planetarium
planetary planets plank planking planks plankton planned planner planners planning plans plant
plantation plantations planted planter planters planting plants plaque plaques plasma plaster
plastered plastering plasters plastic plastics plate plateau plateaus plated plates platform
platforms plating platinum platitudes platonic platoon platoons platter platters platypus plausible
play playback played player players playful playfully playground playgrounds playhouse playhouses
playing playlist playlists playmate playmates playoff playoffs playpen playroom playrooms plays
plaything playthings playtime playwright playwrights plaza plea plead pleaded pleading pleads pleas
pleasant pleasantly pleasantries please pleased pleases pleasing pleasurable pleasure pleasured
pleasures pleasuring pleat pleated pleats pledge pledged pledges pledging plentiful plenty plethora
plied pliers plies plight plod plodding plods plop plopped plopping plops plot plots plotted plotter
plotters plotting plough ploughed ploughing ploughs plow plowed plowing plows ploy pluck plucked
plucking plucks plucky plug plugged plugging plugs plum plumage plumb plumber plumbers plumbing
plume plumes plummet plummeted plummeting plummets plump plumped plums plunder plundered plundering
plunders plunge plunged plunger plungers plunges plunging plural plus pluses plush plutonium ply
plying plywood pneumatic pneumonia poach poached poacher poachers poaches poaching pocket pocketbook
pocketbooks pocketed pocketful pocketing pockets pod podcast podcasted podcaster podcasters
podcasting podcasts podium pods poem poems poet poetic poetry poets poignant point pointed pointer
pointers pointing pointless points pointy poise poised poison poisoned poisoning poisonings
poisonous poisons poke poked poker pokers pokes pokey poking polar polarised polarities polarity
polarized pole poles police policed policeman policemen polices policewoman policies policing policy
poling polio polish polished polishes polishing polite politely politeness political politically
politician politicians politics polka polkas poll polled pollen polling polls pollutants pollute
polluted pollutes polluting pollution polo polyester polygon polygraph polygraphs polymer polymers
polynomial polyp polyps polytechnic pomegranate pomegranates pomp pompous poncho ponchos pond ponder
pondered pondering ponderous ponders ponds ponies pontoon pontoons pony ponytail ponytails pooch
pooches poodle poodles pool pooled pooling pools poor poorer poorest poorly pop popcorn pope popes
poplar popped poppies popping poppy pops populace popular popularity populate populated populating
population populations porcelain porch porches porcupine porcupines pore pored pores poring pork
porous porpoise porpoises porridge port portable portables portal portals porter porters portfolio
portfolios porthole portholes portico portion portions portly portrait portraits portray portrayal
portrayals portrayed portraying portrays ports pose posed poses posh posies posing position
positioned positioning positions positive positively positives posse posses possess possessed
possesses possessing possession possessions possessive possessor possibilities possibility possible
possibles possibly possum possums post postage postal postbox postboxes postcard postcards postcode
postcodes posted poster posterior posterity posters postgraduate posthumous posthumously posting
postman postmark postmarked postmarks postmaster postmortem postmortems postpone postponed
postponement postpones postponing posts postscript postulate postulated postulating posture postures
posturing posy pot potassium potato potatoes potency potent potential potentially potentials pothole
potholes potion potions potluck potlucks potpourri pots potted potter potters pottery potties
potting potty pouch pouched pouches poultry pounce pounced pounces pouncing pound pounded pounding
pounds pour poured pouring pours pout pouted pouting pouts poverty powder powdered powdering powders
power powered powerful powerfully powerhouse powerhouses powering powerless powers powwow pox
practical practically practice practiced practices practicing practise practised practises
practising practitioner practitioners pragmatic pragmatism prairie prairies praise praised praises
praising pram prams prance pranced prancing prank pranks prattle prattles prattling prawn prawns
pray prayed prayer prayers praying prays preach preached preacher preachers preaches preaching
preamble precarious precaution precautionary precautions precede preceded precedence precedent
precedents precedes preceding precinct precincts precious precipice precipitated precipitating
precipitation precise precisely precision preclude precludes precocious preconceived preconceptions
predator predators predatory predecessor predecessors predicament predicaments predicated predict
predictable predicted predicting prediction predictions predicts predisposition predispositions
predominantly preeminent preempt preempted preemptive preen preening prefab preface prefaced
prefaces prefect prefects prefer preferable preferably preference preferences preferential preferred
preferring prefers prefix prefixes pregnancies pregnancy pregnant prehistoric prejudice prejudiced
prejudices prejudicial preliminaries preliminary prelude premature prematurely premeditated
premeditation premier premiere premiered premieres premiering premise premised premises premium
premiums premonition premonitions prenatal prenup prenups preoccupation preoccupations preoccupied
prep prepaid preparation preparations preparatory prepare prepared prepares preparing preponderance
preposition prepositions preposterous prepped preppies prepping preppy preps prerequisite
prerequisites prerogative prerogatives preschool preschools prescribe prescribed prescribes
prescribing prescription prescriptions presence present presentable presentation presentations
presented presenter presenting presently presents preservation preservative preservatives preserve
preserved preserves preserving preside presided presidency president presidential presidents
presides presiding press pressed presses pressing pressings pressure pressured pressures pressuring
pressurised pressurized prestige prestigious presto presumably presume presumed presumes presuming
presumption presumptuous pretence pretences pretend pretended pretender pretenders pretending
pretends pretense pretenses pretension pretensions pretentious pretext pretexts prettied prettier
pretties prettiest pretty prettying pretzel pretzels prevail prevailed prevailing prevails prevalent
prevent prevented preventing prevention preventive prevents preview previewed previews previous
previously prey preyed preying preys price priced priceless prices pricey pricing prickly pride
prided prides pried pries priest priestess priestesses priesthood priests prim primal primaries
primarily primary primate primates prime primed primer primers primes primeval priming primitive
primitives primordial primping primrose primroses prince princes princess princesses principal
principally principals principle principled principles print printed printer printers printing
printings printout printouts prints prior priorities prioritise prioritised prioritises prioritising
prioritize prioritized prioritizes prioritizing priority priors prised prises prism prisms prison
prisoner prisoners prisons prissy pristine privacy private privately privates privatisation
privatised privatization privatized privies privilege privileged privileges privy prize prized
prizes pro probabilities probability probable probables probably probation probe probed probes
probing problem problematic problems procedural procedure procedures proceed proceeded proceeding
proceedings proceeds process processed processes processing procession processions processor
processors proclaim proclaimed proclaiming proclaims proclamation proclamations procrastinate
procrastinating procrastination procure procured procurement procuring prod prodded prodding
prodigal prodigies prodigious prodigy prods produce produced producer producers produces producing
product production productions productive productivity products profane profaned profanities
profanity profess professed professes professing profession professional professionalism
professionally professionals professions professor professors proffered proficiency proficient
profile profiled profiles profiling profit profitable profited profiting profits profound profoundly
profusely progeny prognosis program programmable programme programmed programmer programmers
programmes programming programs progress progressed progresses progressing progression progressive
progressively prohibit prohibited prohibiting prohibition prohibitive prohibits project projected
projectile projectiles projecting projection projections projector projectors projects proletarian
proletariat proliferation prolific prologue prolong prolonged prolonging prolongs prom promenade
promenading prominence prominent prominently promise promised promises promising promo promos
promote promoted promoter promoters promotes promoting promotion promotional promotions prompt
prompted prompter prompting promptly prompts proms prone prong pronged prongs pronoun pronounce
pronounced pronouncements pronounces pronouncing pronouns pronto pronunciation pronunciations proof
proofed proofing proofread proofreading proofs prop propaganda propagate propagated propagates
propagating propagation propel propelled propeller propellers propelling propels propensities
propensity proper properly propertied properties property prophecies prophecy prophesied prophesies
prophesy prophesying prophet prophetic prophets proponent proportion proportional proportionate
proportioned proportions proposal proposals propose proposed proposes proposing proposition
propositioned propositioning propositions propped propping proprietary proprietor proprietors
propriety props propulsion pros prose prosecute prosecuted prosecutes prosecuting prosecution
prosecutions prosecutor prosecutors prospect prospected prospecting prospective prospector
prospectors prospects prospectus prosper prospered prospering prosperity prosperous prostrate
prostrated protagonist protect protected protecting protection protections protective protector
protectors protects protege proteges protein proteins protest protestant protested protesters
protesting protestor protestors protests protocol protocols proton protons prototype prototypes
protracted protractor protruding proud prouder proudest proudly prove proved proven provenance
proverb proverbial proverbs proves provide provided providence provider providers provides providing
province provinces provincial proving provision provisional provisioning provisions proviso provisos
provocation provocations provocative provoke provoked provokes provoking provost prowess prowl
prowled prowler prowlers prowling prowls proxies proximity proxy prude prudence prudent prudes prune
pruned prunes pruning pry prying psalm psalms pseudo psych psyche psyched psyches psychiatric
psychiatrist psychiatrists psychiatry psychic psychics psyching psychoanalysis psychoanalyst
psychoanalysts psychological psychologically psychologist psychologists psychology psychoses
psychosis psychosomatic psychotherapy psychotic psychotics pub public publication publications
publicise publicised publicising publicist publicists publicity publicize publicized publicizing
publicly publish published publisher publishers publishes publishing pubs puck pucker puckered
puckering pucks pudding puddings puddle puddles pudgy pueblo pueblos puff puffed puffer puffin
puffing puffins puffs puffy pug pugs pull pulled pulley pulleys pulling pullover pulls pulmonary
pulp pulping pulpit pulsating pulse pulsed pulses pulsing pulverise pulverised pulverising pulverize
pulverized pulverizing puma pumas pummel pummeled pummeling pummelled pummelling pump pumped
pumpernickel pumping pumpkin pumpkins pumps pun punch punched punches punching punchline punchy
punctual punctuality punctuated punctuation puncture punctured punctures puncturing pungent punish
punishable punished punishes punishing punishment punishments punitive punk punks puns punt punted
punters punting puny pup pupil pupils puppet puppeteer puppeteers puppets puppies puppy pups
purchase purchased purchases purchasing pure puree purely purer purest purgatory purge purged purges
purging purification purified purifies purify purifying puritanical purity purple purples purpose
purposeful purposely purposes purr purred purring purrs purse pursed purser purses pursing pursue
pursued pursues pursuing pursuit pursuits purveyor purveyors pus push pushed pusher pushers pushes
pushing pushover pushovers pushup pushups pushy pussycat pussycats put putrid puts putt putted
putter puttering putters putting putts putty puzzle puzzled puzzles puzzling pyjamas pylon pylons
pyramid pyramids pyre pyres python pythons quack quacked quacking quacks quad quadrangle quadrant
quadrants quadrilateral quadruped quadruple quadrupled quadruples quads quagmire quail quails quaint
quake quakes quaking qualification qualifications qualified qualifier qualifiers qualifies qualify
qualifying qualities quality qualms quandaries quandary quantified quantify quantifying quantities
quantity quantum quarantine quarantined quarantines quarantining quark quarks quarrel quarreled
quarreling quarrelled quarrelling quarrels quarrelsome quarries quarry quart quarter quarterback
quarterbacks quartered quartering quarterlies quarterly quartermaster quarters quartet quartets
quarts quartz quash quashed queasy queen queens quell quelled quench quenched quenches quenching
queried queries query quest questing question questionable questioned questioning questionnaire
questionnaires questions quests queue queued queues queuing quibble quibbles quibbling quiche
quiches quick quicken quickened quickening quickens quicker quickest quickly quicksand quicksands
quid quiet quieted quieter quietest quieting quietly quiets quill quills quilt quilted quilting
quilts quince quinine quinoa quintet quintuplets quip quips quirk quirks quirky quit quite quits
quitter quitters quitting quiver quivering quivers quiz quizzes quorum quota quotas quotation
quotations quote quoted quotes quotient quoting rabbi rabbis rabbit rabbiting rabbits rabble rabid
rabies raccoon raccoons race raced racehorse racehorses racer racers races racetrack racetracks
racial racially racing racism racist racists rack racked racket racketeer racketeering racketeers
rackets racking racks racquet racquetball racquets racy radar radars radial radials radiance radiant
radiate radiated radiates radiating radiation radiations radiator radiators radical radically
radicals radio radioactive radioactivity radioed radioing radiologist radios radish radishes radium
radius raffle raffled raffles raffling raft rafted rafter rafters rafting rafts rag rage raged rages
ragged raggedy ragging raging rags ragtime raid raided raider raiders raiding raids rail railed
railing railings railroad railroaded railroading railroads rails railway railways rain rainbow
rainbows raincoat raincoats raindrop raindrops rained rainfall rainforest rainforests raining rains
rainstorm rainwater rainy raise raised raises raisin raising raisins rake raked rakes raking rallied
rallies rally rallying ram ramble rambled rambler ramblers rambles rambling ramen ramifications
rammed ramming ramp rampage rampages rampaging rampant ramps ramrod ramrodding ramrods rams ran
ranch ranched rancher ranchers ranches ranching rancid rancor rancour random randomly randomness
rang range ranged ranger rangers ranges ranging rank ranked ranking rankings ranks ransack ransacked
ransacking ransom ransomed ransoming ransoms rant ranted ranting rants rap rapid rapidly rapids
rapped rapper rappers rapping rapport raps rapt rapture raptures rare rarely rarer rarest raring
rarity rascal rascals rash rashes rashly rasp raspberries raspberry rasping rat rate rated rates
rather ratified rating ratings ratio ration rational rationale rationalisation rationalisations
rationalise rationalised rationalising rationality rationalization rationalizations rationalize
rationalized rationalizing rationally rationals rationed rationing rations ratios rats ratted
ratting rattle rattled rattler rattlers rattles rattlesnake rattlesnakes rattling ratty raucous
ravage ravaged ravages ravaging rave raved ravel raven ravening ravenous ravens raves ravine ravines
raving ravings ravioli raviolis raw ray rayon rays raze razed razing razor razors reach reached
reaches reaching react reacted reacting reaction reactionaries reactionary reactions reactive
reactor reactors reacts read readable reader readers readership readied readily readiness reading
readings readjust readjusted readjusting reads ready readying real realisation realise realised
realises realising realism realist realistic realistically realists realities reality realization
realize realized realizes realizing really realm realms reals realty ream reamed reams reap reaped
reaper reapers reaping reappear reappeared reappearing reappears reaps rear reared rearing rearrange
rearranged rearranges rearranging rears reason reasonable reasonably reasoned reasoning reasons
reassigned reassurance reassure reassured reassuring rebate rebates rebel rebelled rebelling
rebellion rebellions rebellious rebels rebirth reborn rebound rebounded rebounding rebounds rebuild
rebuilding rebuilds rebuilt rebuke rebuked rebut rebuttal rebuttals recall recalled recalling
recalls recant recanted recap recapping recapture recaptured recapturing recede receded recedes
receding receipt receipted receipts receive received receiver receivers receives receiving recent
recently receptacle receptacles reception receptionist receptionists receptions receptive receptor
receptors recess recessed recesses recession recharge recharged recharges recharging recipe recipes
recipient recipients reciprocal reciprocate reciprocated recital recitals recitation recitations
recite recited recites reciting reckless recklessly recklessness reckon reckoned reckoning reckons
reclaim reclaimed reclaiming reclaims reclamation recline reclined reclines reclining recluse
recognisable recognise recognised recognises recognising recognition recognizable recognize
recognized recognizes recognizing recoil recoiled recoils recollect recollected recollection
recollections recollects recommend recommendation recommendations recommended recommending
recommends recompense reconcile reconciled reconciles reconciliation reconciling reconfigure
reconfigured reconnaissance reconnect reconnected reconnecting reconsider reconsidered reconsidering
reconstruct reconstructed reconstructing reconstruction reconstructions record recorded recorder
recorders recording recordings records recount recounted recounting recounts recoup recourse recover
recovered recoveries recovering recovers recovery recreate recreated recreates recreating recreation
recreational recreations recruit recruited recruiter recruiters recruiting recruitment recruits
rectangle rectangles rectangular rectified rectify rectifying rector recuperate recuperated
recuperating recurrence recurrent recurring recursive recycle recycled recycles recycling red redden
reddened redder reddest redecorate redecorated redecorating redeem redeemed redeeming redefine
redefined redefines redefining redemption redesign redesigned redesigning redhead redheaded redheads
redid redirect redirected redirecting rediscover rediscovered rediscovering redistribute
redistributed redistribution redo redoing redone redraw redrawing redress redressed redressing reds
reduce reduced reduces reducing reduction reductions redundancies redundancy redundant reed reeds
reef reefs reek reeked reeking reeks reel reelected reelection reeled reeling reels reenactment
reenactments reentry ref refer referee refereeing referees reference referenced references
referencing referendum referred referring refers reffing refill refilled refilling refills refine
refined refinement refinements refineries refinery refining reflect reflected reflecting reflection
reflections reflective reflector reflectors reflects reflex reflexes reform reformat reformation
reformatted reformed reformer reformers reforming reforms refraction refrain refrained refraining
refresh refreshed refreshes refreshing refreshment refreshments refrigerate refrigerated
refrigeration refrigerator refrigerators refs refuel refueled refueling refuelled refuelling refuge
refugee refugees refund refunded refunding refunds refurbished refusal refusals refuse refused
refuses refusing refute refuted refutes regain regained regaining regains regal regale regaled
regaling regard regarded regarding regardless regards regatta regenerate regenerated regenerates
regeneration regent regents reggae regime regimen regimens regiment regimental regimented regiments
regimes region regional regions register registered registering registers registrar registration
registrations registry regress regressed regresses regressing regression regret regretful
regretfully regrets regrettable regrettably regretted regretting regroup regrouped regrouping
regular regularity regularly regulars regulate regulated regulates regulating regulation regulations
regulator regulators regurgitate regurgitated regurgitating rehab rehabilitate rehabilitated
rehabilitating rehabilitation rehabs rehash rehashing rehearsal rehearsals rehearse rehearsed
rehearsing reign reigned reigning reigns reimburse reimbursed reimburses reimbursing rein
reincarnate reincarnated reincarnation reincarnations reindeer reined reinforce reinforced
reinforcement reinforcements reinforces reinforcing reins reinstate reinstated reinstatement
reinstating reiterate reiterated reject rejected rejecting rejection rejections rejects rejoice
rejoiced rejoices rejoicing rejoin rejoined rejoining rejuvenating rekindle rekindled rekindling
relapse relapsed relate related relates relating relation relations relationship relationships
relative relatively relatives relativity relax relaxation relaxed relaxes relaxing relay relayed
relaying relays release released releases releasing relegated relent relented relentless
relentlessly relents relevance relevant reliability reliable reliably reliance relic relics relied
relief relies relieve relieved relieves relieving religion religions religious religiously
relinquish relinquished relinquishes relinquishing relish relished relishes relishing relive relived
relives reliving reload reloaded reloading reloads relocate relocated relocates relocating
relocation reluctance reluctant reluctantly rely relying remade remain remainder remainders remained
remaining remains remake remakes remaking remanded remark remarkable remarkably remarked remarking
remarks remarried remarries remarry remarrying rematch remedial remedied remedies remedy remember
remembered remembering remembers remembrance remembrances remind reminded reminder reminders
reminding reminds reminisce reminiscent reminiscing remiss remission remitted remnant remnants
remodel remodeled remodeling remodelled remodelling remorse remorseful remote remotely remotes
remotest removal removals remove removed remover removes removing remuneration renaissance renal
rename renamed renaming rend render rendered rendering renderings renders rendezvous rendezvoused
rendezvousing rending rendition renditions rends renegade renegades renege reneged reneging renew
renewable renewal renewals renewed renewing renews renounce renounced renounces renouncing renovate
renovated renovating renovation renovations renown renowned rent rental rentals rented renting rents
renunciation reopen reopened reopening reopens reorganisation reorganise reorganised reorganising
reorganization reorganize reorganized reorganizing rep repaid repair repaired repairing repairman
repairs repatriated repay repaying repayment repays repeal repealed repeat repeatable repeated
repeatedly repeating repeats repel repelled repellent repelling repels repent repentance repentant
repented repenting repents repercussions repertoire repetition repetitions repetitive rephrase
rephrasing replace replaced replacement replacements replaces replacing replay replayed replaying
replays replenish replenished replenishes replenishing replete replica replicas replicate replicated
replicates replicating replication replied replies reply replying report reported reportedly
reporter reporters reporting reports repose reposed reposes reposing repository repossess
repossessed repossessing reprehensible represent representation representations representative
representatives represented representing represents repress repressed repressing repression
repressive reprieve reprieved reprieves reprimand reprimanded reprimanding reprimands reprisal
reprisals reproach reproached reproaches reproduce reproduced reproduces reproducing reproduction
reproductions reproductive reprogram reprogrammed reprogramming reps reptile reptiles republic
republican republicans republics repudiate repudiating repugnant repulse repulsed repulses repulsion
repulsive reputable reputation reputations repute reputed request requested requesting requests
requiem require required requirement requirements requires requiring requisite requisition
requisitioned requisitions reread rereading reroute rerouted rerouting rerun reruns resale
reschedule rescheduled rescheduling rescind rescinded rescinding rescue rescued rescuer rescuers
rescues rescuing research researched researcher researchers researches researching resemblance
resemble resembled resembles resembling resent resented resentful resenting resentment resentments
resents reservation reservations reserve reserved reserves reserving reservoir reservoirs reset
resets resetting reside resided residence residences residency resident residential residents
resides residing residual residuals residue residues resign resignation resignations resigned
resigning resigns resilient resin resins resist resistance resistant resisted resisting resists
resolute resolution resolutions resolve resolved resolves resolving resonance resort resorted
resorting resorts resound resounding resounds resource resourceful resourcefulness resources respect
respectability respectable respected respectful respectfully respecting respective respectively
respects respiration respirator respirators respiratory respite resplendent respond responded
responding responds response responses responsibilities responsibility responsible responsibly
responsive rest restart restarted restarting restarts restaurant restaurants rested restful resting
restitution restless restlessness restoration restorations restore restored restores restoring
restrain restrained restraining restrains restraint restraints restrict restricted restricting
restriction restrictions restrictive restricts restroom restrooms restructure restructured
restructuring rests result resulted resulting results resume resumed resumes resuming resurfaced
resurrect resurrected resurrecting resurrection resuscitate resuscitated resuscitating resuscitation
retail retailers retailing retails retain retained retainer retainers retaining retains retake
retakes retaking retaliate retaliated retaliating retaliation retch retched retches retching
retention rethink rethinking reticent retina retinas retire retired retirement retires retiring
retort retorts retrace retraced retraces retracing retract retracted retracting retraction
retractions retracts retreat retreated retreating retreats retrial retribution retrieval retrieve
retrieved retriever retrievers retrieves retrieving retroactive retrograde retrospect retrospective
retry return returned returning returns reunion reunions reunite reunited reunites reuniting reuse
reused reusing rev revamp revamped revamping reveal revealed revealing reveals revel revelation
revelations reveling revelling revelry revels revenge revenged revenue revenues revere revered
reverence reverenced reverent reverently reveres reversal reversals reverse reversed reverses
reversible reversing revert reverted reverting reverts review reviewed reviewer reviewers reviewing
reviews reviled revise revised revising revision revisions revisit revisited revisiting revival
revivals revive revived revives reviving revoke revoked revoking revolt revolted revolting revolts
revolution revolutionaries revolutionary revolutionise revolutionised revolutionising revolutionize
revolutionized revolutionizing revolutions revolve revolved revolver revolvers revolves revolving
revs revue revues revulsion revved revving reward rewarded rewarding rewards rewind rewinding
rewinds rework reworked reworking rewrite rewrites rewriting rewritten rewrote rhapsody rhetoric
rhetorical rheumatism rhinestone rhinestones rhino rhinoceros rhinos rhubarb rhyme rhymed rhymes
rhyming rhythm rhythmic rhythms rib ribbed ribbing ribbon ribbons ribs rice rich richer riches
richest richly richness rickety rickshaw rickshaws ricochet ricocheted ricocheting ricochets rid
riddance ridden ridding riddle riddled riddles riddling ride rider riders rides ridge ridged ridges
ridicule ridiculed ridicules ridiculing ridiculous ridiculously riding rids rife riffraff rifle
rifled rifles rifling rift rifts rig rigged rigging right righted righteous righteously
righteousness rightful rightfully righting rightly rightness rights rigid rigidity rigidly rigor
rigorous rigorously rigors rigour rigours rigs rile riled riles riling rim rims rind rinds ring
ringed ringer ringing ringleader ringleaders rings ringside ringtone ringtones rink rinks rinse
rinsed rinses rinsing riot rioted rioters rioting riotous riots rip ripe ripen ripened ripening
ripens ripped ripping ripple rippled ripples rippling rips rise risen riser risers rises rising risk
risked riskier risking risks risky rite rites ritual rituals rival rivaled rivaling rivalled
rivalling rivalries rivalry rivals river riverbank riverbed rivers riverside rivet riveted riveting
rivets roach roaches road roadblock roadblocks roadkill roads roadside roam roamed roaming roams
roar roared roaring roars roast roasted roasting roasts rob robbed robber robberies robbers robbery
robbing robe robed robes robin robins robot robotics robots robs robust rock rocked rocker rockers
rocket rocketed rocketing rockets rocking rocks rocky rod rode rodent rodents rodeo rodeos rods
rogue rogues role roles roll rolled roller rollers rolling rolls romance romanced romances romancing
romantic romantically romantics romp romped romping roof roofing roofs rooftop rooftops rook rookie
rookies rooks room roomed roomful rooming roommate roommates rooms roomy roost roosted rooster
roosters roosting roosts root rooted rooting roots rope roped ropes roping rosaries rosary rose
rosemary roses rosier roster rosters rosy rot rotary rotate rotated rotates rotating rotation
rotations rotisserie rotor rotors rots rotted rotten rotting rotunda rouge rouged rough roughage
roughed rougher roughest roughhouse roughhousing roughing roughly roughs roulette round roundabout
rounded rounder rounders rounding rounds roundup roundups rouse roused rouses rousing rout route
routed router routes routine routinely routines routing roving row rowboat rowboats rowdies rowdy
rowed rowing rows royal royally royals royalties royalty rub rubbed rubber rubbers rubbing rubbish
rubble rubdown rubies rubs ruby rucksack rucksacks ruckus rudder rudders ruddy rude rudely rudeness
ruder rudimentary rue ruffian ruffians ruffle ruffled ruffles ruffling rug rugby rugged rugs ruin
ruined ruing ruining ruins rule ruled ruler rulers rules ruling rulings rum rumba rumble rumbled
rumbles rumbling rumblings rummage rummaged rummaging rummy rumor rumored rumors rumour rumoured
rumours rump rumps run runaround runaway runaways rundown rune runes rung rungs runner runners
running runny runs runt runts runway runways rupture ruptured ruptures rural ruse rush rushed rushes
rushing rust rusted rustic rustics rusting rustle rustled rustler rustlers rustles rustling rusts
rusty rut ruthless ruthlessly ruts rutting rye sabbatical saber sabers sable sables sabotage
sabotaged sabotaging saboteur saboteurs sabre sabres sack sacked sacking sacks sacrament sacraments
sacred sacrifice sacrificed sacrifices sacrificial sacrificing sacrilege sacrilegious sacs sad
sadden saddened saddens sadder saddest saddle saddled saddles saddling sadly sadness safari safaris
safe safeguard safeguarded safeguarding safeguards safekeeping safely safer safes safest safeties
safety saffron sag saga sagas sage sagebrush sages sagging sags said sail sailboat sailboats sailed
sailing sailings sailor sailors sails saint saintly saints sake salad salads salamander salami
salamis salaried salaries salary sale sales salesman salesmen salespeople salesperson saleswoman
salient saline saliva salivating salmon salmonella salmons salon salons saloon saloons salsa salt
salted salting salts saltwater salty salutations salute saluted salutes saluting salvage salvaged
salvaging salvation salve same sameness samosa samosas sample sampled sampler samplers samples
sampling samurai sanatorium sanctified sanctimonious sanction sanctioned sanctions sanctity
sanctuaries sanctuary sand sandal sandals sandbag sandbagged sandbagging sandbags sandbox sandboxes
sandcastle sandcastles sanded sanding sandman sandpaper sands sandstone sandstorm sandstorms
sandwich sandwiched sandwiches sandy sane saner sanest sang sanitarium sanitariums sanitary
sanitation sanity sank sap sapling saplings sapped sapphire sapphires sappy saps sarcasm sarcastic
sarcastically sardine sardines sari sash sashes sashimi sass sassing sassy sat satanic satchel
satchels satellite satellites satin satire satirical satisfaction satisfactions satisfactorily
satisfactory satisfied satisfies satisfy satisfying satnav satnavs saturate saturated saturates
saturation sauce sauced saucepan saucepans saucer saucers sauces saucier saucy sauerkraut sauna
saunas saunter sauntered sauntering saunters sausage sausages savage savaged savagely savagery
savages savaging save saved saver saves saving savings savior saviors saviour saviours savor savored
savoring savory savour savoured savouring savoury savvy saw sawdust sawed sawing saws sax saxophone
saxophones say saying sayings says scab scabbing scabs scaffold scaffolding scaffolds scald scalded
scalding scale scaled scales scaling scallop scalloped scallops scalp scalped scalpel scalpels
scalping scalps scaly scam scammed scamming scamper scampered scampering scampers scams scan scandal
scandalous scandals scanned scanner scanners scanning scans scant scapegoat scapegoating scapegoats
scar scarce scarcely scarcity scare scarecrow scarecrows scared scares scarf scarfing scarfs scarier
scariest scaring scarlet scarred scarring scars scarves scary scathing scatter scattered scattering
scatters scavenger scavengers scenario scenarios scene scenery scenes scenic scent scented scenting
scents scepter scepters sceptical sceptre sceptres schedule scheduled schedules scheduling schematic
schematics scheme schemed schemer schemes scheming schizophrenia schizophrenic schizophrenics schlep
schlepped schlepping scholar scholarly scholars scholarship scholarships scholastic school schoolboy
schoolboys schoolchildren schooled schoolgirl schoolgirls schoolhouse schoolhouses schooling
schoolmaster schoolmasters schools schoolteacher schoolteachers schoolwork schoolyard schoolyards
schooner schooners science sciences scientific scientifically scientist scientists scintillating
scissor scissors scoff scoffed scoffing scoffs scold scolded scolding scolds scone scones scoop
scooped scooping scoops scoot scooted scooter scooters scooting scoots scope scoped scopes scoping
scorch scorched scorching score scoreboard scoreboards scored scorer scorers scores scoring scorn
scorned scorning scorns scorpion scorpions scotch scotches scoundrel scoundrels scour scoured
scourge scourged scourges scouring scours scout scouted scouting scouts scowl scowling scowls
scrabble scrabbling scram scramble scrambled scrambles scrambling scrap scrapbook scrapbooks scrape
scraped scrapes scraping scrapped scrapping scrappy scraps scratch scratched scratches scratching
scratchy scrawl scrawled scrawling scrawny scream screamed screaming screams screech screeched
screeches screeching screen screened screening screenings screenplay screenplays screens screenshot
screenshots screw screwball screwballs screwdriver screwdrivers screwed screwing screws scribble
scribbled scribbles scribbling scribe scribes scrimmage scrimmages scrimmaging script scripted
scripts scripture scriptures scroll scrolling scrolls scrooge scrounge scrounged scrounges
scrounging scrub scrubbed scrubbing scrubs scruff scruffy scruples scrupulous scrutinise scrutinised
scrutinising scrutinize scrutinized scrutinizing scrutiny scuba scuff scuffed scuffle scuffled
scuffling scuffs sculptor sculptors sculpture sculptured sculptures scurried scurries scurrilous
scurry scurrying scurvy scuttle scuttled scuttles scuttling scythe sea seaboard seafaring seafood
seagull seahorse seahorses seal sealed sealing seals seam seaman seamen seams seamstress
seamstresses seaport seaports sear search searched searches searching searchlight searchlights
seared searing seas seashell seashells seashore seashores seasick seaside season seasonal seasoned
seasoning seasonings seasons seat seatbelt seated seating seats seaweed sec secluded seclusion
second secondaries secondary seconded secondhand secondly seconds secrecy secret secretarial
secretaries secretary secrete secreted secretes secreting secretion secretions secretive secretly
secrets secs sect section sectioned sections sector sectors sects secular secure secured securely
secures securing securities security sedan sedans sedate sedated sedating sedation sedative
sedatives sedentary sediment sediments see seed seeded seeding seedlings seeds seedy seeing seek
seeker seekers seeking seeks seem seemed seeming seemingly seems seen seep seepage seeped seeping
seeps seer seers sees seesaw seesaws seething segment segments segregated segregation seize seized
seizes seizing seizure seizures seldom select selected selecting selection selections selective
selectively selects self selfie selfies selfish selfishly selfishness selfless sell seller selling
sellout sells seltzer selves semantic semantics semblance semester semesters semi semicircle
semicircles semicolon semicolons semifinal semifinals seminar seminars seminary semis senate senator
senators send sender sending sends senile senility senior seniority seniors sensation sensational
sensations sense sensed senseless senses sensibilities sensibility sensible sensibly sensing
sensitive sensitivities sensitivity sensor sensors sensory sensuous sent sentence sentenced
sentences sentencing sentient sentiment sentimental sentimentality sentiments sentries sentry
separate separated separately separates separating separation separations separator separators
septic sequel sequels sequence sequenced sequencer sequences sequencing sequential sequin sequined
sequins serenade serenaded serenades serenading serene serenity sergeant sergeants serial serialise
serialises serialize serializes serials series serious seriously seriousness sermon sermons serpent
serpents serum serums servant servants serve served server servers serves service serviceable
serviced serviceman servicemen services servicing serving servings servitude sesame session sessions
set setback setbacks sets setter setters setting settings settle settled settlement settlements
settlers settles settling setup setups seven sevens seventeen seventeenth seventh seventies seventy
sever several severance severe severed severely severing severity severs sew sewage sewed sewer
sewers sewing sewn sews shabby shack shackle shackled shackles shacks shade shaded shades shading
shadow shadowed shadowing shadows shadowy shady shaft shafted shafts shaggy shake shakedown
shakedowns shaken shaker shakers shakes shakiest shaking shaky shall shallow shallows sham shaman
shamans shambles shame shamed shameful shamefully shameless shamelessly shames shaming shamming
shampoo shampooed shampooing shampoos shamrock shamrocks shams shank shanks shanties shanty shape
shaped shapely shapes shaping share shared shareholder shareholders shares sharing shark sharking
sharks sharp sharpen sharpened sharpener sharpeners sharpening sharpens sharper sharpers sharpest
sharply sharpness shatter shattered shattering shatters shave shaved shaven shaver shavers shaves
shaving shavings shawl shawls she shear sheared shearing shears sheath sheathed sheathing sheaths
shed shedding sheds sheen sheep sheepdog sheepdogs sheer sheered sheet sheeting sheets sheik sheikh
sheikhs sheiks shelf shell shelled shellfish shelling shells shelter sheltered sheltering shelters
shelve shelved shelves shelving shenanigans shepherd shepherding shepherds sherbet sheriff sheriffs
sherries sherry shes shied shield shielded shielding shields shies shift shifted shifting shiftless
shifts shifty shilling shillings shimmer shimmered shimmering shimmers shimmied shimmies shimmy
shimmying shin shindig shindigs shine shined shines shingle shingles shining shinning shins shiny
ship shipment shipments shipped shipping ships shipshape shipwreck shipwrecked shipwrecks shipyard
shipyards shire shires shirk shirked shirking shirks shirt shirts shiver shivered shivering shivers
shoal shoals shock shocked shocker shocking shocks shoddy shoe shoeing shoelace shoelaces shoes
shoestring shoestrings shone shoo shooed shooing shook shoot shooter shooters shooting shootings
shootout shootouts shoots shop shopkeeper shopkeepers shoplifter shoplifters shoplifting shopped
shopper shoppers shopping shops shore shored shores shoring shorn short shortage shortages
shortbread shortcomings shortcut shortcuts shorted shorten shortened shortening shortens shorter
shortest shorthand shorting shortly shortness shorts shortstop shortwave shot shotgun shotgunned
shotguns shots should shoulder shouldered shouldering shoulders shout shouted shouting shouts shove
shoved shovel shoveled shoveling shovelled shovelling shovels shoves shoving show showbiz showcase
showcased showcases showcasing showdown showed shower showered showering showers showgirl showgirls
showing showings showman shown showroom showrooms shows showy shrank shrapnel shred shredded
shredding shreds shrew shrewd shriek shrieked shrieking shrieks shrill shrimp shrimping shrimps
shrine shrines shrink shrinkage shrinking shrinks shrivel shriveled shriveling shrivelled
shrivelling shrivels shroud shrouded shrouds shrub shrubbery shrubs shrug shrugged shrugging shrugs
shrunk shrunken shuck shucked shucking shucks shudder shuddered shuddering shudders shuffle shuffled
shuffles shuffling shun shunned shunning shuns shunt shunted shush shushed shushing shut shutdown
shuteye shuts shutter shuttered shutters shutting shuttle shuttled shuttles shuttling shy shying
shyness sibling siblings sick sicked sicken sickened sickening sickens sicker sickest sickle sickles
sickly sickness sicknesses side sidebar sideburns sided sidekick sidekicks sideline sidelined
sidelines sidelining sides sideshow sidetracked sidewalk sidewalks sideways siding sidle siege
sieges siesta sieve sift sifted sifting sifts sigh sighed sighing sighs sight sighted sighting
sightings sights sightseeing sigma sign signal signaled signaling signalled signalling signals
signature signatures signed significance significant significantly signified signifies signify
signifying signing signings signpost signposts signs silence silenced silencer silencers silences
silencing silent silently silents silhouette silhouetted silhouettes silicon silicone silk silken
silks silky sill sillier sillies silliest silliness sills silly silo silos silt silver silvers
silverware silvery similar similarities similarity similarly simile similes simmer simmered
simmering simmers simple simpler simplest simplicity simplified simplifies simplify simplifying
simplistic simply simulate simulated simulates simulating simulation simulations simulator
simulators simultaneous simultaneously sin since sincere sincerely sincerest sincerity sinewy sinful
sing singe singed singer singers singes singing single singled singles singling singly sings
singular singularities singularity singularly sinister sink sinking sinks sinned sinner sinners
sinning sins sinus sinuses sip siphon siphoned siphoning sipped sipping sips sir sire sired siren
sirens siring sirloin sirs sis sister sisterhood sisterly sisters sit sitcom sitcoms site sited
sites siting sits sitter sitters sitting sittings situate situated situation situations six sixes
sixpence sixteen sixteenth sixth sixties sixtieth sixty sizable size sizeable sized sizes sizing
sizzle sizzled sizzles sizzling skate skateboard skateboarding skateboards skated skater skaters
skates skating skeleton skeletons skeptic skeptical skepticism skeptics sketch sketched sketches
sketching sketchy skew skewed skewer skewered skewering skewers skewing ski skid skidded skidding
skids skied skier skiers skies skiing skilful skill skilled skillet skillets skillful skills skim
skimmed skimming skimp skimping skimpy skin skinflint skinned skinnier skinning skinny skins skip
skipped skipper skippers skipping skips skirmish skirmishes skirmishing skirt skirting skirts skis
skit skits skittish skulk skulking skulks skull skulls skunk skunked skunks sky skydiving skylight
skylights skyline skyrocket skyrocketed skyrocketing skyrockets skyscraper skyscrapers slab slabs
slack slacker slackers slacking slacks slain slam slammed slammer slamming slams slander slandered
slandering slanders slang slant slanted slanting slants slap slapped slapping slaps slapstick slash
slashed slashes slashing slat slate slated slates slats slavery slay slayer slayers slaying slayings
slays sled sledding sledgehammer sledgehammered sledgehammers sleds sleek sleep sleeper sleepers
sleeping sleepless sleepover sleeps sleepwalking sleepy sleepyhead sleepyheads sleet sleeve sleeves
sleigh sleighing sleighs slender slept slew slice sliced slices slicing slick slicked slicker
slickers slicks slid slide slides sliding slight slighted slightest slightly slim slime slimmed
slimmer slimming slims slimy sling slinging slings slingshot slingshots slink slinking slinks slinky
slip slipped slipper slippers slippery slipping slips slit slither slithered slithering slithers
slits slitting sliver slivers slobber slobbered slobbering slog slogan slogans slogged slogging slop
slope sloped slopes sloping slopped slopping sloppy slops slosh sloshed sloshes sloshing slot sloth
sloths slots slotted slouch slouched slouches slouching slow slowed slower slowest slowing slowly
slows sludge slug slugged slugger sluggers slugging sluggish slugs sluice sluicing slum slumber
slumbered slumbering slumbers slumming slump slumped slumping slumps slums slung slur slurp slurping
slurps slurred slurring slurs slush sly smack smacked smacking smacks small smaller smallest
smallish smallpox smart smarter smartest smarting smartly smartphone smartphones smarts smartwatch
smartwatches smash smashed smashes smashing smattering smear smeared smearing smears smell smelled
smelling smells smelly smelt smelting smelts smidgen smile smiled smiles smiling smirk smirking
smirks smite smithereens smiting smitten smock smocks smog smoke smoked smoker smokers smokes
smokestack smokestacks smoking smoky smoldering smooch smooched smooching smooth smoothed smoother
smoothest smoothie smoothies smoothing smoothly smote smother smothered smothering smothers
smouldering smudge smudged smudges smudging smug smuggle smuggled smuggler smugglers smuggles
smuggling snack snacked snacking snacks snafu snafus snag snagged snagging snags snail snails snake
snaked snakes snaking snap snapped snapping snappy snaps snapshot snapshots snare snared snares
snaring snarl snarled snarling snarls snatch snatched snatches snatching snazzy sneak sneaked
sneaker sneakers sneaking sneaks sneaky sneer sneered sneering sneers sneeze sneezed sneezes
sneezing snicker snickering snickers snide sniff sniffed sniffing sniffle sniffles sniffling sniffs
snip snipe sniped sniper snipers sniping snipped snipping snippy snips snitch snitched snitches
snitching sniveling snivelling snob snobbery snobbish snobs snooker snoop snooped snooping snoops
snooty snooze snoozing snore snored snores snoring snorkel snorkeled snorkeling snorkelled
snorkelling snorkels snort snorted snorting snorts snout snouts snow snowball snowballed snowballing
snowballs snowboard snowboarding snowboards snowdrift snowdrifts snowed snowfall snowflake
snowflakes snowing snowman snowmen snowplow snowplows snows snowstorm snowstorms snowy snub snubbed
snubbing snubs snuck snuff snuffed snuffs snug snuggle snuggled snuggles snuggling so soak soaked
soaking soaks soap soaped soaping soaps soapy soar soared soaring soars sob sobbed sobbing sober
sobered sobering sobers sobriety sobs soccer sociable sociables social socialise socialised
socialises socialising socialism socialist socialists socialite socialites socialize socialized
socializes socializing socially socials societies society sociological sociology sociopath
sociopaths sock socked socket sockets socking socks soda sodas sodium sofa sofas soft softball
soften softened softening softens softer softest softie softies softly softness software softy soggy
soil soiled soiling soils sojourn solace solar sold solder soldered soldering solders soldier
soldiered soldiering soldiers sole solely solemn solemnly soles solicit solicitation solicitations
solicited soliciting solicitor solicitors solid solidarity solidified solidify solidifying solidly
solids solitaire solitary solitude solo soloed soloing soloist solos soluble solution solutions
solve solved solvent solvents solves solving somber sombre some somebodies somebody someday somehow
someone someones someplace somersault somersaulting somersaults something sometime sometimes
somewhat somewhere son sonar sonata sonatas song songs songwriter songwriters sonic sonnet sonnets
sons soon sooner soonest soot soothe soothed soothes soothing sooty sop sophisticate sophisticated
sophisticates sophistication sophomore sophomores sopped sopping soprano sopranos sorcerer sorcerers
sorceress sorcery sordid sore sorely sores sororities sorority sorrier sorriest sorrow sorrowful
sorrowing sorrows sorry sort sorted sorting sorts souffle souffles sought soul soulful souls sound
sounded sounding soundings soundly soundproof soundproofed soundproofing sounds soundtrack
soundtracks soup souped soups sour source sourced sources soured souring sours south southbound
southeast southeastern southern southerner southerners southpaw southpaws southward southwest
southwestern souvenir souvenirs sovereign sovereigns sovereignty sow sowed sowing sown sows soy
soybean soybeans spa space spacecraft spacecrafts spaced spaceman spaces spaceship spaceships
spacing spacious spade spades spaghetti spam spammed spamming span spangled spangles spaniel
spaniels spanned spanner spanners spanning spans spar spare spared spares sparing spark sparked
sparking sparkle sparkled sparklers sparkles sparkling sparks sparred sparring sparrow sparrows
spars sparse spas spasm spasms spat spate spatial spats spatter spattered spatters spatula spatulas
spawn spawned spawning spawns spayed speak speaker speakers speaking speaks spear speared spearhead
spearheaded spearheading spearheads spearing spearmint spears spec special specialise specialised
specialises specialising specialist specialists specialities speciality specialize specialized
specializes specializing specially specials specialties specialty species specific specifically
specification specifications specifics specified specifies specify specifying specimen specimens
specious speck speckled specks specs spectacle spectacles spectacular spectacularly spectaculars
spectator spectators specter specters spectra spectre spectres spectrum speculate speculated
speculates speculating speculation speculations speculative sped speech speeches speechless speed
speedboat speedboats speeding speedometer speeds speedy spell spellbound spelled speller spellers
spelling spellings spells spelt spend spender spenders spending spends spent spew spewed spewing
spews sphere spheres spherical sphinx sphinxes spice spiced spices spicing spicy spider spiders
spiderweb spied spiel spies spiffy spigot spigots spike spiked spikes spiking spiky spill spilled
spilling spills spilt spin spinach spinal spindly spine spineless spines spinning spins spinster
spinsters spiral spiraled spiraling spiralled spiralling spirals spire spires spirit spirited
spiriting spirits spiritual spirituality spiritually spirituals spit spite spiteful spits spitting
spittle splash splashed splashes splashing splat splatter splattered splattering splatters spleen
spleens splendid splendidly splendor splendour splice spliced splices splicing splint splinted
splinter splintered splintering splinters splinting splints split splits splitting splurge splurged
splurging spoil spoiled spoiling spoils spoilt spoke spoken spokes spokesman spokesmen spokesperson
spokespersons sponge sponged sponges sponging spongy sponsor sponsored sponsoring sponsors
sponsorship spontaneity spontaneous spontaneously spoof spook spooked spooking spooks spooky spool
spools spoon spooned spoonful spoonfuls spooning spoons sporadic spores sport sporting sports
sportsman sportsmanship sporty spot spotless spotlight spotlights spots spotted spotter spotters
spotting spotty spouse spouses spout spouted spouting spouts sprain sprained sprains sprang sprawl
sprawled sprawling spray sprayed spraying sprays spread spreading spreads spreadsheet spreadsheets
spree sprees sprig sprigs spring springing springs springtime sprinkle sprinkled sprinkler
sprinklers sprinkles sprinkling sprint sprinters sprinting sprints sprout sprouted sprouting sprouts
spruce spruced sprucing sprung spry spud spuds spun spur spurious spurn spurned spurns spurred
spurring spurs spurt spurting spurts sputtering spy spying squabble squabbles squabbling squad
squadron squadrons squads squalid squall squalling squalls squalor squander squandered squandering
square squared squarely squares squaring squash squashed squashing squat squats squatter squatters
squatting squawk squawked squawking squawks squeak squeaked squeaking squeaks squeaky squeal
squealed squealing squeals squeamish squeeze squeezed squeezes squeezing squelch squelched
squelching squid squids squint squinted squinting squints squire squired squires squiring squirm
squirmed squirming squirms squirrel squirreled squirrelled squirrels squirt squirted squirting
squirts squish squished squishes squishing stabilise stabilised stabilises stabilising stability
stabilize stabilized stabilizes stabilizing stable stabled stables stack stacked stacking stacks
stadium stadiums staff staffed staffing staffs stag stage stagecoach stagecoaches staged stages
stagger staggered staggering staggers staging stagnant stags stain stained staining stains stair
staircase staircases stairs stairway stairways stairwell stairwells stake staked stakeout stakeouts
stakes staking stale stalemate stalk stalked stalker stalkers stalking stalks stall stalled stalling
stallion stallions stalls stalwart stamina stammer stammered stammering stammers stamp stamped
stampede stampeded stampedes stampeding stamping stamps stance stances stand standard standardise
standardised standardize standardized standards standby standbys standing standings standoff
standpoint stands standstill stank stanza stanzas staple stapled stapler staplers staples stapling
star starboard starch starched starches starchy stardom stare stared stares starfish staring stark
starlight starling starlings starred starring starry stars starship starships start started starter
starters starting startle startled startles startling starts starvation starve starved starves
starving stash stashed stashes stashing stat state stated stately statement statements stateroom
staterooms states stateside statesman statesmen static stating station stationary stationed
stationery stations statistic statistical statistically statistics stats statue statues stature
status statute statutes statutory staunch stave staves staving stay stayed staying stays stead
steadfast steadies steadily steady steadying steak steaks steal stealing steals stealth stealthy
steam steamboat steamboats steamed steamer steamers steaming steamroller steams steamy steel steeled
steeling steels steep steeped steeple steeples steer steered steering steers stellar stem stemmed
stemming stems stench stencil stenciled stenciling stencilled stencilling stencils stenographer
stenographers step stepdaughter stepfather stepfathers stepladder stepladders stepmother stepmothers
stepped stepping steps stepson stereo stereos stereotype stereotyped stereotypes stereotyping
sterile sterilisation sterilise sterilised sterilises sterilising sterilization sterilize sterilized
sterilizes sterilizing sterling stern sterns sternum steroid steroids stethoscope stethoscopes stew
steward stewardess stewardesses stewards stewed stewing stews stick sticker stickers sticking
stickler sticklers sticks stickup stickups sticky stiff stiffed stiffen stiffened stiffening
stiffens stiffer stiffing stiffness stiffs stifle stifled stifles stifling stigma stigmata still
stilled stillness stills stilt stilted stilts stimulant stimulants stimulate stimulated stimulates
stimulating stimulation stimuli stimulus sting stinger stingers stinging stingray stingrays stings
stingy stink stinker stinkers stinking stinks stinky stint stinting stints stipend stipulate
stipulated stipulates stipulation stipulations stir stirred stirring stirrings stirrup stirrups
stirs stitch stitched stitches stitching stock stockade stockades stockbroker stockbrokers stocked
stockholder stockholders stocking stockings stockpile stockpiled stockpiles stockpiling stocks
stocky stockyard stockyards stodgy stoic stoics stoke stoked stoking stole stolen stoles stomach
stomachache stomachaches stomachs stomp stomped stomping stomps stone stones stoning stony stood
stooge stool stools stoop stooped stooping stoops stop stopover stopovers stoppage stopped stopper
stoppered stoppers stopping stops stopwatch stopwatches storage store stored storehouse storehouses
storekeeper storekeepers storeroom stores storey storeys storied stories storing stork storks storm
stormed storming storms stormy story storybook storybooks storyteller storytellers stout stove
stoves stow stowaway stowaways stowed stowing straddle straddled straddles straddling straggler
stragglers straight straightaway straighten straightened straightening straightens straighter
straightest straightforward straightforwardly straights strain strained strainer straining strains
strait straitjacket straitjackets straits strand stranded stranding strands strange strangely
strangeness stranger strangers strangest strap strapless strapped strapping straps strata stratagem
stratagems strategic strategically strategies strategy stratosphere straw strawberries strawberry
straws stray strayed straying strays streak streaked streaking streaks stream streamed streamers
streaming streamline streamlined streamlining streams street streetcar streetcars streetlight
streetlights streets strength strengthen strengthened strengthening strengthens strengths strenuous
strenuously stress stressed stresses stressful stressing stretch stretched stretcher stretchers
stretches stretching strewn stricken strict strictest strictly stride strides striding strife strike
striker strikers strikes striking string stringed stringent stringing strings stringy strip stripe
striped stripes striping stripped stripping strips strive strives striving strode stroke stroked
strokes stroking stroll strolled stroller strollers strolling strolls strong stronger strongest
stronghold strongholds strongly struck structural structure structured structures structuring
strudel strudels struggle struggled struggles struggling strum strumming strums strung strut struts
strutted strutting stub stubbed stubbing stubble stubborn stubbornness stubby stubs stuck stud
studded studding student students studied studies studio studios studs study studying stuff stuffed
stuffing stuffings stuffs stuffy stumble stumbled stumbles stumbling stump stumped stumping stumps
stun stung stunk stunned stunning stuns stunt stunted stunting stunts stupendous stupor sturdy
stutter stuttered stuttering stutters sty style styled styles styling stylish stylist stylists suave
sub subatomic subbed subbing subcommittee subconscious subconsciously subdivision subdivisions
subdue subdued subduing subject subjected subjecting subjective subjects subjugated sublet sublets
subletting sublime subliminal submarine submarines submerge submerged submerges submerging
submission submissions submissive submit submits submitted submitting subordinate subordinated
subordinates subpoena subpoenaed subpoenas subroutine subroutines subs subscribe subscribed
subscriber subscribers subscribing subscription subscriptions subsection subsections subsequent
subsequently subservient subset subside subsided subsides subsidiaries subsidiary subsidies
subsiding subsidise subsidised subsidising subsidize subsidized subsidizing substance substances
substandard substantial substantially substantiate substantiated substantiates substitute
substituted substitutes substituting substitution substitutions subterfuge subterranean subtitle
subtitles subtle subtler subtleties subtlety subtly subtract subtracted subtracting subtraction
subtracts suburb suburban suburbia suburbs subversive subversives subvert subverted subverting
subway subways succeed succeeded succeeding succeeds success successes successful successfully
succession successive successor successors succinct succinctly succor succour succulent succulents
succumb succumbed succumbing succumbs such suckle suckled suckles suckling suction suctioning sudden
suddenly sudoku sudokus suds sue sued suede sues suffer suffered sufferer sufferers suffering
sufferings suffers suffice sufficed suffices sufficient sufficiently suffix suffocate suffocated
suffocates suffocating suffocation sugar sugared sugars sugary suggest suggested suggesting
suggestion suggestions suggestive suggests suing suit suitability suitable suitably suitcase
suitcases suite suited suites suiting suitor suitors suits sulfur sulk sulking sulks sulky sullen
sulphur sultan sultans sultry sum summaries summarily summarise summarised summarising summarize
summarized summary summed summer summering summers summertime summing summit summits summon summoned
summoning summons summonses sumo sumptuous sums sun sunbathe sunbathes sunbathing sunbeam sunbeams
sunblock sunburn sunburned sunburns sundae sundaes sundial sundials sundown sundries sundry
sunflower sunflowers sung sunglasses sunk sunken sunlight sunlit sunning sunny sunrise sunrises suns
sunscreen sunset sunsets sunshine suntan suntanned suntans sunup sup super superb superbly
supercomputer supercomputers superficial superficially superfluous superhero superheroes superhuman
superimpose superimposed superimposing superintendent superintendents superior superiority superiors
supermarket supermarkets supermodel supermodels supernatural superpower superpowers supers supersede
superseded supersedes supersonic superstar superstars superstition superstitions superstitious
superstructure supervise supervised supervises supervising supervision supervisor supervisors
supervisory supped supper suppers supping supple supplement supplemental supplementary supplemented
supplementing supplements supplied supplier suppliers supplies supply supplying support supported
supporter supporters supporting supportive supports suppose supposed supposedly supposes supposing
supposition suppositions suppress suppressed suppresses suppressing suppression supremacy supreme
supremely surcharge sure surely surer surest surf surface surfaced surfaces surfacing surfboard
surfboarding surfboards surfed surfer surfers surfing surfs surge surged surgeon surgeons surgeries
surgery surges surgical surgically surging surly surmise surmised surname surnames surpass surpassed
surpasses surpassing surplus surpluses surprise surprised surprises surprising surprisingly surreal
surrender surrendered surrendering surrenders surrogate surrogates surround surrounded surrounding
surroundings surrounds surveillance survey surveyed surveying surveyor surveyors surveys survival
survivals survive survived survives surviving survivor survivors susceptible sushi suspect suspected
suspecting suspects suspend suspended suspenders suspending suspends suspense suspension suspensions
suspicion suspicions suspicious suspiciously sustain sustained sustaining sustains sustenance suture
sutured sutures suturing swab swabbed swabbing swabs swagger swaggering swallow swallowed swallowing
swallows swam swamp swamped swamps swampy swan swank swans swap swapped swapping swaps swarm swarmed
swarming swarms swat swatches swats swatted swatting sway swayed swaying sways swear swearing swears
sweat sweater sweaters sweating sweats sweatshirt sweatshirts sweatshop sweatshops sweaty sweep
sweeper sweepers sweeping sweepings sweeps sweepstake sweepstakes sweet sweetcorn sweeten sweetened
sweetening sweetens sweeter sweetest sweetheart sweethearts sweetie sweeties sweetly sweetness
sweets swell swelled swelling swellings swells swept swerve swerved swerves swerving swift swiftest
swiftly swig swigging swigs swill swilling swim swimmer swimmers swimming swims swimsuit swimsuits
swindle swindled swindler swindlers swindles swindling swine swing swinging swings swipe swiped
swipes swiping swirl swirled swirling swirls swish swished swishes swishing switch switchboard
switchboards switched switcher switches switching swivel swiveled swiveling swivelled swivelling
swivels swollen swoon swooned swooning swoons swoop swooped swooping swoops sword swordfish swords
swordsman swore sworn swum swung sycamore syllable syllables syllabus symbol symbolic symbolise
symbolised symbolises symbolising symbolism symbolize symbolized symbolizes symbolizing symbols
symmetric symmetrical symmetry sympathetic sympathies sympathise sympathised sympathises
sympathising sympathize sympathized sympathizes sympathizing sympathy symphonic symphonies symphony
symptom symptomatic symptoms synagogue synagogues synapse synapses sync synced synchronisation
synchronise synchronised synchronising synchronization synchronize synchronized synchronizing
syndicate syndicated syndicates syndrome syndromes synonym synonymous synonyms synopsis syntax
synthesis synthesise synthesised synthesising synthesize synthesized synthesizer synthesizers
synthesizing synthetic synthetics syringe syringes syrup syrups system systematic systematically
systems systolic tab tabbies tabby tabernacle table tablecloth tablecloths tables tablespoon
tablespoons tablet tablets tabling tabloid tabloids taboo taboos tabs taciturn tack tacked tacking
tackle tackled tackles tackling tacks tacky taco tacos tact tactful tactic tactical tactics tactless
tad tadpole tadpoles tag tagged tagging tags tail tailed tailgate tailgated tailgating tailing
taillight taillights tailor tailored tailoring tailors tailpipe tails tailspin taint tainted
tainting taints take takeaway takeaways taken takeoff takeoffs takeout takeover takeovers taker
takers takes taking takings talc tale talent talented talents tales talisman talismans talk
talkative talked talker talkers talking talks tall taller tallest tallied tallies tally tallying
talon talons tambourine tambourines tame tamed tamer tames taming tamper tampered tampering tampers
tan tandem tang tangent tangerine tangerines tangible tangle tangled tangles tangling tango tangoed
tangos tank tanked tanker tankers tanking tanks tanned tanning tans tantalising tantalizing
tantamount tantrum tantrums tap tape taped taper tapered tapering tapers tapes tapestries tapestry
tapeworm tapeworms taping tapir tapped tapping taps tar tarantula tarantulas tardiness tardy target
targeted targeting targets tariff tariffs tarmac tarnish tarnished tarp tarps tarred tarried tarring
tarry tarrying tars tart tartan tartar tartars tarts task tasked tasking tasks tassel tassels taste
tasted tasteful tastefully tasteless tastes tasting tasty tattle tattled tattletale tattletales
tattling tattoo tattooed tattooing tattoos tatty taught taunt taunted taunting taunts taut tavern
taverns tawdry tawny tax taxation taxed taxes taxi taxicab taxicabs taxied taxing taxis taxpayer
taxpayers tea teach teacher teachers teaches teaching teachings teacup teacups teak teal team teamed
teaming teammate teammates teams teamster teamsters teamwork teapot teapots tear teardrop teardrops
teared tearful tearing tears teas tease teased teases teasing teaspoon teaspoons tech technical
technicalities technicality technically technician technicians technique techniques technological
technologically technologies technology teddy tedious tedium tee teed teeing teeming teen teenage
teenager teenagers teens teensy teeny tees teeter teetering teeth teething telecommunications
telegram telegrams telegraph telegraphed telegraphing telegraphs telepathic telepathy telephone
telephoned telephones telephoning telescope telescopes telescoping telethon telethons teletype
televised television televisions tell teller tellers telling tells telltale telly temp temped temper
temperament temperamental temperance temperate temperature temperatures tempered tempering tempers
tempest tempests tempestuous temping template templates temple temples tempo temporal temporaries
temporarily temporary tempos temps tempt temptation temptations tempted tempting tempts ten
tenacious tenacity tenant tenants tend tended tendencies tendency tender tendered tendering tenderly
tenderness tenders tending tendon tendons tendrils tends tenement tenements tenets tenner tenners
tennis tenor tenors tens tense tensed tenses tensing tension tensions tent tentacle tentacles
tentative tentatively tented tenth tenths tenting tents tenuous tenure tenured tepee tepees tepid
tequila tequilas term termed terminal terminally terminals terminate terminated terminates
terminating termination terminations terminator terminators terming terminology terminus termite
termites terms terrace terraces terrain terrestrial terrible terribly terrier terriers terrific
terrified terrifies terrify terrifying territorial territories territory terror terrorize terrorized
terrorizes terrorizing terrors terse test testament testaments tested tester testers testified
testifies testify testifying testimonial testimonials testimonies testimony testing tests testy
tetanus tether tethered tethers text textbook textbooks texted textile textiles texting texts
texture textured textures than thank thanked thankful thankfully thanking thankless thanks
thanksgiving that thatch thatched thaw thawed thawing thaws the theater theaters theatre theatres
theatrical theft thefts their theirs them theme themes themselves then thence theologian theologians
theological theology theorem theorems theoretical theoretically theories theorise theorised
theorising theorist theorists theorize theorized theorizing theory therapeutic therapies therapist
therapists therapy there thereabouts thereafter thereby therefore therein thereof thermal thermals
thermodynamics thermometer thermometers thermos thermostat thesaurus these theses thesis theta they
thick thickening thickens thicker thickest thicket thickness thief thieve thieves thieving thigh
thighs thimble thimbles thin thing things think thinker thinkers thinking thinks thinly thinned
thinner thinners thinnest thinning thins third thirds thirst thirsted thirsting thirsts thirsty
thirteen thirteenth thirties thirtieth thirty this thistle thistles thoracic thorn thorns thorny
thorough thoroughbred thoroughbreds thoroughfare thoroughfares thoroughly those though thought
thoughtful thoughtfully thoughtfulness thoughtless thoughts thousand thousands thousandth thrash
thrashed thrashing thread threaded threading threads threat threaten threatened threatening
threatens threats three threes thresher threshold threw thrice thrift thrifty thrill thrilled
thriller thrillers thrilling thrills thrive thrived thrives thriving throat throats throb throbbing
throbs throne thrones throng throngs throttle throttled throttles throttling through throughout
throughput throw throwaway throwback throwbacks throwing thrown throws thrust thrusting thrusts thud
thudding thuds thug thugs thumb thumbed thumbing thumbs thumbtack thumbtacks thump thumped thumping
thumps thunder thunderbolt thunderbolts thundered thundering thunderous thunders thunderstorm
thunderstorms thus thwart thwarted thwarting thyme thyroid thyself tiara tiaras tick ticked ticker
ticket ticketed ticketing tickets ticking tickle tickled tickles tickling ticklish ticks tidal
tidbit tidbits tide tides tidied tidings tidy tidying tie tied tier tiers ties tiff tiffs tiger
tigers tight tighten tightened tightening tightens tighter tightest tightly tightrope tightropes
tights tightwad tikka tile tiled tiles tiling till tilled tilling tills tilt tilted tilting tilts
timber timbers time timed timeless timely timer timers times timetable timetables timid timing
timings tin tinder tinfoil tinge tingle tingled tingles tingling tiniest tinker tinkered tinkering
tinkle tinkled tinkles tinkling tinned tinny tins tinsel tint tinted tinting tints tiny tip tipped
tipping tips tiptoe tiptoed tiptoeing tiptoes tirade tirades tire tired tireless tires tiresome
tiring tissue tissues titanic titanium title titled titles to toad toads toadstool toadstools toast
toasted toaster toasters toasting toasts toasty toboggan tobogganing toboggans today toddle toddler
toddlers toddling toe toed toenail toenails toes toffee toffees tofu toga togas together
togetherness toggle toggles toil toiled toilet toilets toiling toils token tokens told tolerable
tolerance tolerances tolerant tolerate tolerated tolerates tolerating toll tolled tolling tolls
tomahawk tomahawked tomahawks tomato tomatoes tomb tomboy tombs tombstone tombstones tomcat tomcats
tome tomes tomorrow tomorrows ton tone toned toner tones tong tongs tongue tongues tonguing tonic
tonics tonight tonnage tonne tonnes tons tonsil tonsils too took tool toolbox toolboxes tooling
tools toot tooted tooth toothache toothaches toothbrush toothbrushes toothpaste toothpick toothpicks
tooting top topaz topic topical topics topography topped topping toppings topple toppled topples
toppling tops topside topsides torch torched torches torching tore torment tormented tormenting
torments torn tornado tornadoes torpedo torpedoed torpedoes torque torqued torrent torrential
torrents torrid torso torsos tortilla tortillas tortoise tortoises toss tossed tosses tossing tot
total totaled totaling totalitarian totalled totalling totally totals tote totem totems totes toting
tots totter toucan toucans touch touchdown touchdowns touched touches touching touchscreen
touchscreens touchy tough toughen toughened toughening toughens tougher toughest toughness toughs
toupee toupees tour toured touring tourism tourist tourists tournament tournaments tourniquet
tourniquets tours tout touted touting touts tow toward towards towed towel toweling towelling towels
tower towered towering towers towing town townhouse towns township townships townspeople tows toxic
toxicity toxicology toxin toxins toy toyed toying toys trace traced tracer tracers traces tracing
tracings track tracked tracker trackers tracking tracks tracksuit tract traction tractor tractors
tracts trade traded trademark trademarked trademarks trader traders trades trading tradition
traditional traditionalist traditionalists traditionally traditions traffic traffics tragedies
tragedy tragic tragically trail trailed trailer trailers trailing trails train trained trainee
trainees trainer trainers training trains trait traitor traitorous traitors traits trajectories
trajectory tram tramp tramped tramping trample trampled trampling trampoline trampolines tramps
trams trance trances tranquil tranquility tranquilizer tranquilizers tranquilliser tranquillisers
tranquillity transact transacted transacting transaction transactions transatlantic transceiver
transceivers transcend transcended transcending transcends transcontinental transcribed transcript
transcription transcriptions transcripts transfer transference transferred transferring transfers
transform transformation transformations transformed transformer transformers transforming
transforms transfusion transfusions transgression transgressions transient transients transistor
transistors transit transited transiting transition transitional transitioned transitions transitory
transits translate translated translates translating translation translations translator translators
translucent transmission transmissions transmit transmits transmitted transmitter transmitters
transmitting transparent transpired transplant transplanted transplanting transplants transponder
transponders transport transportation transported transporter transporters transporting transports
transverse trap trapdoor trapeze trapezes trapped trapper trappers trapping trappings traps trash
trashcan trashcans trashed trashes trashing trauma traumas traumatic traumatise traumatised
traumatising traumatize traumatized traumatizing travel traveled traveler travelers traveling
travelled traveller travellers travelling travels traverse traversed traverses traversing travesty
trawl trawler trawlers trawling tray trays treacheries treacherous treachery treacle tread treading
treadmill treadmills treads treason treasure treasured treasurer treasures treasury treat treatable
treated treaties treating treatise treatment treatments treats treaty treble trebled tree treed
treehouse treehouses treeing trees treetop treetops trek trekked trekking treks trellis tremble
trembled trembles trembling tremendous tremendously tremor tremors trench trenched trenches trend
trending trends trendy trespass trespassed trespassers trespasses trespassing trestle triad triage
trial trialed trials triangle triangles triangular tribal tribe tribes tribulations tribunal
tribunals tributaries tributary tribute tributes trick tricked trickery trickier tricking trickle
trickled trickles trickling tricks trickster tricksters tricky tricycle tricycles trident tried
tries trifle trifled trifles trifling trigger triggered triggering triggers trigonometry trill
trilling trillion trillions trills trilogy trim trimester trimesters trimmed trimmer trimming
trimmings trims trinity trinket trinkets trio trios trip tripe triple tripled triples triplets
triplicate tripling tripod tripods tripped tripping trips trite triumph triumphant triumphed
triumphing triumphs trivia trivial trod troll trolled trolley trolleys trolling trolls trombone
trombones troop trooped trooper troopers trooping troops trophies trophy tropical tropics trot trots
trotted trotting troubadour troubadours trouble troubled troublemaker troublemakers troubles
troublesome troubling trough troughs troupe troupes trouser trousers trout trouts trowel truancy
truant truce truck trucked trucker truckers trucking truckload truckloads trucks trudge trudging
true truer truest truffle truffles truly trump trumped trumpet trumpeted trumpeting trumpets
trumping trumps truncated trunk trunks trust trusted trustee trustees trusting trusts trustworthy
trusty truth truthful truthfully truthfulness truths try trying tryout tryouts tsar tsars tsunami
tsunamis tub tuba tubas tube tubed tuberculosis tubes tubing tubs tubular tuck tucked tucking tucks
tuft tufted tufts tug tugboat tugboats tugged tugging tugs tuition tulip tulips tumble tumbled
tumbler tumblers tumbles tumbling tummies tummy tumor tumors tumour tumours tumultuous tuna tundra
tune tuned tuner tunes tunic tunics tuning tunnel tunneled tunneling tunnelled tunnelling tunnels
turban turbans turbine turbines turbulence turbulent turf turfed turfs turgid turkey turkeys turmoil
turn turnaround turnarounds turned turning turnip turnips turnout turnover turnovers turnpike turns
turnstile turnstiles turntable turntables turpentine turquoise turret turrets turtle turtleneck
turtlenecks turtles tusk tusked tusks tussle tussled tutor tutored tutorial tutorials tutoring
tutors tutu tutus tux tuxedo tuxedos tuxes twang twanging tweak tweaked tweaking tweaks tweed tweeds
tweet tweeting tweets tweezers twelfth twelve twelves twenties twentieth twenty twice twiddle
twiddled twiddling twig twigged twigs twilight twin twine twinge twinkle twinkles twinkling twinning
twins twirl twirled twirling twirls twist twisted twister twisters twisting twists twisty twitch
twitched twitches twitching twitter twittering two twos tycoon tycoons tying tyke tykes type typed
typeface types typesetting typewriter typewriters typhoid typhoon typhoons typhus typical typically
typing typist typists typo typos tyrannical tyrannies tyrannosaurus tyranny tyrant tyrants tyre
tyres ubiquitous udder udders ugh uglier ugliest ugliness ugly ukulele ukuleles ulcer ulcers
ulterior ultimate ultimately ultimatum ultimatums ultra ultrasonic ultrasound ultrasounds
ultraviolet umbilical umbrella umbrellas umpire umpires umpiring unable unacceptable unadulterated
unaffected unambiguous unanimous unanimously unannounced unanswered unarmed unassuming unattached
unattainable unattended unattractive unauthorised unauthorized unavailable unavoidable unaware
unawares unbalanced unbearable unbearably unbeatable unbecoming unbelievable unbelievably unbiased
unblock unblocked unborn unbreakable unbridled unbroken unburden unburdened unbutton unbuttoned
unbuttoning uncanny unceasing uncertain uncertainties uncertainty unchallenged unchanged
uncharacteristic uncharted uncle unclean unclear uncles uncomfortable uncomfortably uncommon
uncompromising unconcerned unconditional unconditionally unconfirmed unconnected unconscious
unconsciously unconstitutional uncontrollable uncontrolled uncontroversial unconventional
unconvinced unconvincing uncouth uncover uncovered uncovering uncovers uncut undamaged undaunted
undecided undefeated undefined undeniable undeniably under underage underbrush undercover
undercurrent undercurrents undercut undercutting underdog underdogs underestimate underestimated
underestimates underestimating underfoot undergarments undergo undergoes undergoing undergone
undergraduate undergraduates underground underhanded underlay underlies underline underlined
underlines underlining underlying undermine undermined undermines undermining underneath underpaid
underpants underpass underprivileged underrate underrated underrating underscores undersea
undershirt undershirts underside undersides understaffed understand understandable understandably
understanding understandings understands understated understatement understood understudies
understudy understudying undertake undertaken undertaker undertakers undertaking undertook undertow
underwater underwear underweight underwent underworld underwrite underwriting undesirable
undesirables undetected undetermined undeveloped undid undisturbed undivided undo undocumented
undoes undoing undone undoubtedly undress undressed undresses undue unduly undying unearth unearthed
unearthing unearthly uneasiness uneasy uneducated unemployable unemployed unemployment unending
unequal unequaled unequivocal unethical uneven uneventful unexpected unexpectedly unexplained
unfailing unfair unfairly unfaithful unfamiliar unfasten unfastened unfavorable unfavourable
unfeeling unfinished unfit unfold unfolded unfolding unfolds unfollow unfollowed unfollowing
unfollows unforeseen unforgettable unforgivable unfortunate unfortunately unfortunates unfounded
unfriend unfriended unfriendly unfunny unfurled ungodly ungrateful unhappily unhappiness unhappy
unharmed unhealthy unheard unhelpful unholy unhook unhooked unhooking unhooks unicorn unicorns
unicycle unicycles unidentified unification unified unifies uniform uniformed uniformly uniforms
unify unifying unilateral unilaterally unimaginable unimaginative unimportant unimpressed uninformed
uninhibited uninspired uninspiring unintelligent unintelligible unintended unintentional
unintentionally uninteresting uninvited union unions unique uniquely uniqueness unisex unison unit
unite united unites uniting units unity universal universally universe universes universities
university unjust unjustified unjustly unkempt unkind unknown unknowns unlawful unleash unleashed
unleashes unleashing unless unlike unlikely unlimited unlisted unload unloaded unloading unloads
unlock unlocked unlocking unlocks unlucky unmanned unmarked unmarried unmask unmasked unmasking
unmasks unmistakable unmitigated unmute unmuted unmutes unmuting unnamed unnatural unnecessarily
unnecessary unnerve unnerved unnerving unnoticed unobtainable unoccupied unofficial unofficially
unoriginal unorthodox unpack unpacked unpacking unpacks unpaid unparalleled unpick unpleasant
unpleasantness unplug unplugged unplugging unplugs unpopular unprecedented unpredictable unprepared
unprincipled unprofessional unprotected unproven unprovoked unpublished unqualified unquestionably
unravel unraveled unraveling unravelled unravelling unravels unread unreadable unreal unrealistic
unreasonable unreasonably unrelated unrelenting unreliable unremarkable unresolved unresponsive
unrest unrestricted unruly unsafe unsaid unsanitary unsatisfactory unsatisfied unsavory unsavoury
unscathed unscheduled unscientific unscrew unscrewed unscrewing unscrews unscrupulous unseemly
unseen unselfish unsettled unsettling unsightly unsigned unsolicited unsolved unsophisticated
unsound unspeakable unspecified unspoken unstable unstoppable unstuck unsubstantiated unsuccessful
unsuccessfully unsuitable unsung unsupported unsure unsuspecting untangle untangled untangling
untenable unthinkable untidy untie untied unties until untimely untold untouchable untouched
untrained untrue untrustworthy untying unusable unused unusual unusually unveil unveiled unveiling
unveils unwanted unwarranted unwashed unwelcome unwell unwilling unwind unwinding unwinds unwise
unwittingly unworkable unworthy unwrap unwrapped unwrapping unwraps unwritten unzip unzipped
unzipping unzips up upbeat upbringing upbringings upcoming upcycle upcycled upcycles upcycling
update updated updates updating upfront upgrade upgraded upgrades upgrading upheaval upheavals
upheld uphill uphold upholding upholds upholstered upholstery upkeep uplift uplifted uplifting
upload uploaded uploading uploads upon upped upper uppers upping uppity upright uprights uprising
uprisings uproar uproot uprooted uprooting upscale upset upsets upsetting upshot upside upsides
upstairs upstanding upstart upstarts upstate upstream uptake uptight uptown upturned upward upwards
uranium urban urbane urchin urchins urge urged urgency urgent urgently urges urging urn urns us
usable usage use used useful usefully usefulness useless user username usernames users uses usher
ushered ushers using usual usually usurp usurped usurping utensil utensils utilisation utilise
utilised utilises utilising utilitarian utilities utility utilization utilize utilized utilizes
utilizing utmost utopia utopian utter utterance utterances uttered uttering utterly utters vacancies
vacancy vacant vacate vacated vacating vacation vacationing vacations vaccinate vaccinated
vaccination vaccinations vaccine vaccines vacuous vacuum vacuumed vacuuming vacuums vagabond
vagabonds vagrant vagrants vague vaguely vaguest vain valedictorian valedictorians valentine
valentines valet valeting valets valiant valid validate validated validates validating validation
validity valise valises valley valleys valor valour valuable valuables value valued values valuing
valve valves vampire vampires van vandal vandalised vandalising vandalism vandalized vandalizing
vandals vane vanes vanguard vanilla vanish vanished vanishes vanishing vanities vanity vanquish
vanquished vanquishes vanquishing vans vapor vaporise vaporised vaporises vaporising vaporize
vaporized vaporizes vaporizing vapors vapour vapours variable variables variance variances variant
variants variation variations varied varies varieties variety various varmint varmints varnish
varnished varsity vary varying vascular vase vases vast vastly vastness vat vats vaudeville vault
vaulted vaulting vaults veal vector vectored vectoring vectors veer veered veering veers vegan
vegans vegetable vegetables vegetarian vegetarians vegetation veggie veggies vehemently vehicle
vehicles veil veiled veils vein veins velocities velocity velour velvet velvety vendetta vendettas
vending vendor vendors veneer veneers venerable venerated vengeance vengeful venison venom venomous
vent vented ventilate ventilated ventilating ventilation ventilator venting ventricle ventricles
ventriloquist ventriloquists vents venture ventured ventures venturing venue venues veracity veranda
verb verbal verbally verbals verbatim verbiage verbose verbs verdict verdicts verge verges verging
verification verified verifies verify verifying veritable vermin vermouth vernacular versatile
versatility verse versed verses version versions versus vertebra vertebrae vertebrate vertebrates
vertical vertically vertigo verve very vessel vessels vest vested vestibule vestige vestiges vesting
vests vet veteran veterans veterinarian veterinarians veterinary veto vetoed vetoes vets vetted
vetting vex vexed vexes vexing via viability viable viaduct viaducts vial vials vibe vibes vibrant
vibrate vibrated vibrates vibrating vibration vibrations vicar vicarious vicariously vicars vice
vices vicinity vicious viciously victim victimise victimised victimize victimized victims victor
victories victorious victors victory video videos videotape videotaped videotapes videotaping vie
vied view viewed viewer viewers viewing viewings viewpoint viewpoints views vigil vigilance vigilant
vigilante vigilantes vigils vigor vigorous vigorously vigour vile vilest vilified vilify villa
village villager villagers villages villain villainous villains villainy villas vindicated
vindication vindictive vine vinegar vines vineyard vineyards vintage vinyl vinyls viola violas
violate violated violates violating violation violations violence violent violently violet violets
violin violinist violinists violins viper vipers viral virtual virtually virtue virtues virtuoso
virtuous virulent virus viruses visa visas vise visibility visible visibly vision visionaries
visionary visions visit visitation visitations visited visiting visitor visitors visits visor visors
vista vistas visual visualise visualised visualises visualising visualize visualized visualizing
visually visuals vital vitality vitally vitals vitamin vitamins vivacious vivid vividly vixen vixens
vlog vlogged vlogger vloggers vlogging vlogs vocabulary vocal vocalist vocalists vocals vocation
vocational vodka vogue voice voiced voicemail voicemails voices voicing void voided voids volatile
volcanic volcano volcanoes volition volley volleyball volleyed volleys volt voltage volts volume
volumes voluntarily voluntary volunteer volunteered volunteering volunteers voodoo voracious vortex
vote voted voter voters votes voting vouch vouched voucher vouchers vouches vouching vow vowed vowel
vowels vowing vows voyage voyager voyagers voyages voyaging vulgar vulgarities vulgarity
vulnerabilities vulnerability vulnerable vulture vultures vying wack wacky wad wadded wadding waddle
waddles waddling wade waded wades wading wads wafer wafers waffle waffles waffling waft wafted
wafting wafts wag wage waged wager wagered wagering wagers wages wagged wagging waging wagon wagons
wags waif waifs wail wailing wails waist waistline waists wait waited waiter waiters waiting
waitress waitresses waits waive waived waiver waivers waives waiving wake waked waken wakened wakes
waking walk walked walker walkers walking walkout walkouts walks walkway walkways wall wallaby
walled wallet wallets walling wallop walloped walloping wallops wallow wallowed wallowing wallpaper
wallpapered wallpapers walls walnut walnuts walrus waltz waltzed waltzes waltzing wand wander
wandered wanderer wanderers wandering wanders wands wane waned wanes waning wannabe wannabes want
wanted wanting wants war warble warbling ward warden wardens warding wardrobe wardrobes wards
warehouse warehouses warehousing warfare warhead warheads warlike warlock warlocks warlord warlords
warm warmed warmer warmers warmest warming warmly warms warmth warn warned warning warnings warns
warp warpath warped warping warps warrant warranted warranties warrants warranty warred warrens
warring warrior warriors wars warship warships wart warthog wartime warts wary was wash washcloth
washcloths washed washer washers washes washing washout washouts washroom washrooms wasp wasps waste
wastebasket wastebaskets wasted wasteful wasteland wastelands wastes wasting watch watchdog
watchdogs watched watches watchful watching watchman watchmen water waterbed waterbeds watercolor
watercolors watercolour watercolours watered waterfall waterfalls waterfront watering watermark
watermarked watermarks watermelon watermelons waterproof waterproofing waters watertight waterway
waterways waterworks watery watt wattle wattles wave waved wavelength wavelengths waver wavered
wavering wavers waves waving wavy wax waxed waxes waxing waxy way waylaid ways wayside wayward we
weak weaken weakened weakening weakens weaker weakest weakling weaklings weakly weakness weaknesses
wealth wealthier wealthiest wealthy wean weaned weaning weapon weaponry weapons wear wearied wearies
wearing wears weary wearying weasel weaseled weaselled weasels weather weathered weatherman weave
weaved weaver weavers weaves weaving web webbed webbing webcam webcams webinar webinars webpage
webpages webs website websites wed wedded wedding weddings wedge wedged wedges wedging wedlock weds
weed weeded weeding weeds weedy week weekday weekdays weekend weekends weeklies weekly weeks weep
weeping weeps weigh weighed weighing weighs weight weighted weighting weights weighty weird weirder
weirdest weirdness welcome welcomed welcomes welcoming weld welded welder welders welding welds
welfare well welled wellies wellington wells welly welt welts went wept were werewolf werewolves
west westbound westerly western westerns westward wet wetlands wets wetsuit wetter wetting whack
whacked whacking whacks whale whaled whaler whalers whales whaling wharf what whatchamacallit
whatever whatnot whatsoever wheat wheel wheelbarrow wheelbarrows wheelchair wheelchairs wheeled
wheeling wheels wheeze wheezes wheezing when whence whenever where whereabouts whereas whereby
wherein whereupon wherever whet whether whets whetted whew which whichever whiff whiffed whiffing
whiffs while whiles whilst whim whimper whimpered whimpering whimpers whims whimsical whine whined
whines whining whinnies whinny whinnying whiny whip whiplash whipped whipping whippings whips whir
whirl whirled whirling whirlpool whirlpools whirls whirlwind whirr whirring whirrs whirs whisk
whisked whisker whiskered whiskers whiskey whiskeys whiskies whisking whisks whisky whisper
whispered whispering whispers whistle whistled whistles whistling white whiteboard whiten whitening
whiter whites whitest whitewash whitewashed whitewashing whittle whittled whittles whittling whiz
whizz whizzed whizzes whizzing who whoa whoever whole wholeheartedly wholesale wholesaler
wholesalers wholesome wholly whom whomever whoop whooped whoopee whooping whoops whoosh whooshed
whooshes whooshing whopper whoppers whose why whys wick wicked wickedest wickedly wickedness wicker
wicket wickets wicks wide widely widen widened widening widens wider widespread widest widow widowed
widower widowers widows width wield wielded wielding wields wife wifi wig wigged wigging wiggle
wiggled wiggles wiggling wigs wigwam wigwams wiki wikis wild wildcat wildcats wildcatting wilder
wilderness wildest wildfire wildflower wildflowers wildlife wildly wildness wilds wiles wilful will
willed willful willfully willing willingly willingness willow willows willpower wills wilt wilted
wilting wilts wily win wince winced winces winch winches wind windbag winded windfall winding
windmill windmills window windowpane windowpanes windows windowsill windowsills windpipe windpipes
winds windscreen windscreens windshield windshields windy wine wined wines wing winged winging wings
wining wink winked winking winks winner winners winning winnings wins winter wintered winters
wintertime wintry wipe wiped wipeout wipeouts wiper wipers wipes wiping wire wired wireless wires
wiretap wiretapping wiretaps wiring wiry wisdom wise wisecrack wisecracking wisecracks wisely wiser
wisest wish wishbone wished wishes wishful wishing wisp wisps wispy wistful wit witch witchcraft
witches witching with withdraw withdrawal withdrawals withdrawing withdrawn withdraws withdrew
wither withered withering withheld withhold withholding withholds within without withstand
withstanding withstands withstood witless witness witnessed witnesses witnessing wits witticism
witticisms witty wives wizard wizards wobble wobbled wobbles wobbling wobbly woe woes wok woke woken
woks wolf wolfed wolfing wolfs wolves woman womanhood womankind womb wombat wombats wombs women won
wonder wondered wonderful wonderfully wondering wonderland wonders wondrous wonton wontons woo wood
woodchuck wooded wooden woodland woodlands woodpecker woodpeckers woods woodsman woodwind woodwork
woodworking woody wooed woof woofs wooing wool woolen woolens woollen woolly woos woozy word worded
wording words wordy wore work workable workaholic workaholics workbench workbook workbooks worked
worker workers workforce working workings workload workman workmanship workmen workout workouts
workplace works worksheet worksheets workshop workshops workstation workstations world worldly
worlds worldwide worm wormed wormhole wormholes worming worms worn worried worries worrisome worry
worrying worse worsen worsened worsening worsens worship worshiped worshiper worshipers worshiping
worshipped worshipper worshippers worshipping worships worst worsted worth worthies worthless
worthwhile worthy would wound wounded wounding wounds wove woven wow wowed wowing wows wrangle
wrangled wrangler wranglers wrangling wrap wrapped wrapper wrappers wrapping wrappings wraps wrath
wreak wreaked wreaking wreaks wreath wreaths wreck wreckage wrecked wrecker wreckers wrecking wrecks
wren wrench wrenched wrenches wrenching wrens wrestle wrestled wrestler wrestlers wrestles wrestling
wretch wretched wretches wriggle wriggled wriggles wriggling wring wringer wringing wrings wrinkle
wrinkled wrinkles wrinkling wrist wrists wristwatch wristwatches writ write writer writers writes
writhe writhing writing writings writs written wrong wrongdoing wrongdoings wronged wrongful
wrongfully wrongly wrongs wrote wrought wrung wry xylophone xylophones yacht yachting yachts yak
yakked yakking yaks yam yams yank yanked yanking yap yapped yapping yaps yard yards yardstick
yardsticks yarn yarns yawn yawned yawning yawns yeah yeahs year yearbook yearbooks yearling
yearlings yearly yearn yearned yearning yearnings yearns years yeast yeasts yell yelled yelling
yellow yellowing yellows yells yelp yelped yelping yelps yen yens yep yes yeses yesterday yesterdays
yet yeti yew yield yielded yielding yields yippee yodel yodeled yodeling yodelled yodelling yodels
yoga yoghurt yoghurts yogurt yogurts yoke yoked yolk yolks yonder you young younger youngest
youngster youngsters your yours yourself yourselves yous youth youthful youths yowl yowling yuck
yucky yum yummy yuppie yuppies zany zap zapped zapping zaps zeal zealous zebra zebras zenith zero
zeroed zeroing zeros zest zesty zeta zigzag zigzagging zigzags zillion zillions zinc zing zip zipped
zipper zippered zippers zipping zips zit zits zodiac zombie zombies zone zoned zones zoning zoo
zookeeper zoological zoologist zoologists zoology zoom zoomed zooming zooms zoos zucchini zucchinis
`;
