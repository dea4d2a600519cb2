// Made by `npm run words`. docs/credits.md names the sources.
export const answers: string = `
a abandon abbreviation ability able aboard about above abroad absence absent absolute absorb absurd
accelerate accent accept acceptable access accessory accident accidental accommodation accompany
accomplish accomplishment accordion account accountant accurate accusation accuse ace ache achieve
achievement acid acknowledge acorn acre acrobat across act action activate active activity actor
actress actual adapt add addition additional address adjective adjust adjustment admirable
admiration admire admission admit adopt adoption adorable adore adult advance advantage adventure
adverb advertise advice advise aerial aerobics affect affection affectionate afford afraid after
afternoon again against age agency agenda agent aggressive ago agony agree agreement ahead aid aim
air aircraft airfield airline airport aisle alarm album alert alien alike alive all allergic alley
alligator allow allowance almond almost alone along alongside aloud alphabet alphabetical already
also altar alter alternate alternative although altitude altogether always am amateur amaze amber
ambition ambitious amble ambulance ambush amount amphibian amulet amuse amusement an ancestor anchor
ancient and angel anger angle angry animal ankle anniversary announce announcement annoy annual
anonymous another answer ant anteater antelope antenna anthem antibiotic anticipation antidote
antique anxiety anxious any anybody anyhow anyone anything anytime anyway anywhere apart apartment
ape apiece apology apostrophe app appeal appear appearance appendix appetite applaud applause apple
applesauce appliance application appoint appointment appreciate appreciation apprentice approach
appropriate approval approve apricot apron aquarium arc arcade arch archaeological architect
architecture area arena argue argument arise arithmetic arm armadillo armchair army aroma around
arrange arrangement arrest arrival arrive arrow art artery article artificial artist artistic as ash
ashamed ashore aside ask asleep asparagus assemble assembly assessment assignment assist assistance
assistant assume assure asteroid asthma astronaut astronomy at athlete athletic atlas atmosphere
atom atomic attach attachment attack attempt attend attention attic attitude attract attraction
attractive auction audience audio audition aunt author authority auto autobiographical autobiography
autograph automatic automobile autumn available avalanche average avocado avoid await awake awaken
award aware awareness away awe awesome awful awkward axle babble baboon baby back background
backpack backstage backup backward backyard bacon bacteria bad badge badger badminton bag bagel
baggage bagpipe bait bake baker bakery balance balcony bald ball ballerina ballet balloon ballroom
bamboo ban banana band bandage bandit bang banish banjo bank banner banquet bar barbecue bare
barefoot bargain barge bark barley barn barrel barrier base baseball basement bash basic basil basin
basis basket basketball bass bat batch bath bathe bathroom bathtub baton battery battle battlefield
battleship bay be beach beacon bead beak beaker beam bean beanstalk bear beard beast beat beautiful
beauty beaver because become bed bedroom bedtime bee beech beef beehive beep beetle before beg
beggar begin behave behind belief believe bell belly belong beloved below belt bench bend beneath
benefit berry beside best bet betray betrayal better between beverage beware beyond bicycle bid big
bike bill billboard billion bin bind biodegradable biological biology birch bird birdhouse birth
birthday birthmark biscuit bishop bison bit bite bitter bizarre black blackberry blackbird
blackboard blackout blacksmith blade blah blame blank blanket blast blaze blazer bleach bleat bleed
blend blender bless blind blindfold blink blister blizzard bloat block blog bloom blossom blouse
blow blue bluebell blueberry blueprint bluff blunt blush boar board boardwalk boat bob body
bodyguard boil bold bolt bond bone bonfire bonus boogie book bookcase bookmark bookshelf bookstore
boom boomerang boost boot booth border bore born borrow boss both bottle bottom bounce bounty
bouquet bow bowl box boy boyfriend bracelet brag brain brake bramble branch brand brass brave
bravery bread break breakdown breakfast breakthrough breath breathe breed breeze breezy brew bribe
brick bride bridesmaid bridge brief briefcase brigade bright brilliant bring brisk broad broadcast
broccoli brochure broken bronze brook broom broth brother brown bruise brunch brush bubble bubbly
bucket buckle buddy budget buffalo buffet bug buggy bugle build building built bulb bulge bull
bulldog bulldozer bully bumblebee bump bumpy bun bunch bundle bungalow bunk bunny burden burger
burglar burglary burn burrito burrow burst bury bus bush bushy business busy but butler butter
buttercup butterfly button buttonhole buy buzzard by bye cab cabbage cabin cabinet cable cactus
cadet cafe cafeteria caffeine cage cake calculate calculation calculator calendar calf call calm
camel camera camouflage camp campaign camper campfire campsite campus can canal canary cancel
candidate candle candlestick candy cane canister cannon canoe canvas cap capable capacity capital
capsule captain captive capture car caramel caravan carbon card cardboard cardigan care careful
careless caretaker cargo carnival carnivore carousel carp carpenter carpet carriage carrot carry
cart carton cartoon cartridge cartwheel carve case cash cashier casket casserole cast castle casual
cat catapult catastrophe catch category caterpillar cathedral cattle cauliflower cause caution
cautious cave cavern cavity ceiling celebrate celebration celebrity celery cell cellar cello cement
cent centipede central century cereal ceremony certain certainty certificate chain chair chairman
chalk chalkboard challenge chamber chameleon champ champagne champion championship chance chandelier
change channel chant chaos chap chapel chapter character characteristic characteristically charge
chariot charity charm chart chase chat chauffeur cheap cheat checkpoint checkup cheek cheer cheerful
cheerleader cheese cheeseburger cheesecake cheetah chef chemical chemistry cherish cherry chess
chest chestnut chew chick chicken chief child childhood childish chill chilly chime chimney chimp
chimpanzee chin chip chipmunk chirp chocolate choice choir choose chop chopstick chord chore chorus
chuck chuckle chum chunk church chute cider cinema cinnamon circle circuit circulate circulation
circumference circumstance circus citizen city claim clam clamp clan clang clank clap clarinet clasp
class classic classical classification classmate classroom classy clause claw clay clean cleanse
clear clearance clerk clever click client cliff climate climb cling clinic clip clipboard cloak
clock clockwise clone close closet cloth clothes cloud clover clown club cluck clue clumsy clutch
coach coal coast coastline coat cobbler cobweb cockpit cockroach cocoa coconut cocoon cod code
coffee coil coin coincidence cold collapse collar colleague collect collection collector college
collision cologne colon colony colt column comb combat combination combine come comeback comedian
comedy comet comfort comfortable comic comma command comment commentator commercial commit committee
common commotion communicate communication community companion companionship company compare
comparison compartment compass compassion compassionate compete competition competitive
competitiveness competitor complain complaint complete complex complicate complication compliment
compose composition compost compound compromise computer conceal concentrate concentration concern
concert conclude conclusion concrete condensation condition conduct conductor cone conference
confess confession confidence confident confidential confirm confirmation conflict confuse confusion
congratulate congratulations connect connection conquer conscience conscious consciousness
consequence conservation conservationist consider considerate consideration consistent console
consonant constant constellation construct construction consume contact contagious contain container
content contest contestant continent continue continuous contract contraction contradiction
contribute contribution control convenience convenient conversation convert convertible convince
convoy cook cookie cool cooperate cooperation coordinate cope copy coral cord core cork corn corner
cornflakes corny correct correction corridor cosmic cost costume cot cottage cotton couch cougar
cough could council count countdown counter counterproductive countless country countryside county
couple coupon courage courageous courier course court courtesy courtroom courtyard cousin cover cow
coward cowboy coyote crab crack cracker cradle craft cramp cranberry crane crank cranky crash crate
crater crave crawl crayon crazy creak cream create creation creative creativity creator creature
credit creep creepy crescent crest crew crib cricket crime criminal crisis crisp crispy critic
critical criticism croak crocodile croissant crook crooked crop cross crossword crow crowd crown
cruel cruise crumb crumble crumpet crunch crush crust cry crystal cub cube cubicle cuckoo cucumber
cuddle cue cuff cultural culture cunning cup cupboard cupcake curb cure curfew curiosity curious
curl curly currency current curry curse curtain curve cushion custard custom cut cute cycle cyclist
cyclone cylinder cymbal daffodil daily dairy daisy dam damage damp dance dancer dandelion danger
dangerous dare dark darkness darling dart dash data database date daughter dawn day daydream
daylight daytime dazzle deadline deaf deal dear debate debris debt decade decay deceive decent
decide decimal decision deck declare decorate decoration decorator decoy dedication deed deep deer
defeat defect defend defensive define definite definition defy degree delay delete deliberate
delicate delicious delight delightful deliver delivery delta demand demo demolition demonstrate
demonstration den denial denim denominator dent dental dentist deny depart department departure
depend deposit depress depth deputy descend descendant descent describe description desert deserve
design desirable desire desk despair desperate despite dessert destination destiny destroy
destruction destructive detail detect detective detector detention determination determine detour
develop development device devote diagnose diagonal diagram dial diameter diamond diary dice
dictionary diesel diet difference different difficult difficulty dig digit digital dilemma dim dime
dimension dimple dine diner dingo dinner dinosaur dip diploma direct direction director dirt dirty
disability disable disagree disagreement disappear disappearance disappoint disappointment disarm
disaster disc discipline disco disconnect discount discourage discover discovery discuss discussion
disease disgrace disgraceful disguise disgust dish dishonest dishwasher dislike dismiss disobey
display disposable disproportionately disqualification disregard disrespect disrespectful disrupt
dissolve distance distant distinguish distract distraction distress distribute district disturb
disturbance ditch ditto dive diver diversion divert divide divine division dizzy do dock doctor
document documentary dodge dog doll dollar dolphin domain domestic domino donate donation done
donkey doodle doom door doorbell doormat doorstep doorway dose dot double doubt dough dove down
downhill download downright downstairs downtown dozen draft drag dragon dragonfly drain drama
dramatic drape draw drawbridge drawer dread dreadful dream dress drift drill drink drip drive driver
driveway drizzle drone drool drop drum drummer drumstick dry duck duckling due duel dull dummy dump
dumpling dune dungeon dunk duplicate during dust dustpan dusty duty dwell dye dynamic dynamite each
eager eagle ear early earn earring earth earthquake earthworm ease easel east eastern easy eat echo
eclipse economy ecosystem edge edit edition editor educate education educational eel eerie effect
effective efficient effort egg eggshell ego eight eighteen eighth either elbow elect election
electric electrical electricity electromagnetic electronic elegant element elementary elephant
elevator eleven elf eliminate elk elm else elsewhere email embarrass embarrassment embrace emerald
emerge emergency emoji emotion emotional emperor empire employ employee emptiness empty emu enable
encore encounter encourage encouragement encyclopedia end endanger endless enemy energy engage
engagement engine enjoy enjoyable enormous enough ensure enter entertain entertainment enthusiasm
enthusiastic enthusiastically entire entrance entry envelope environment environmental
environmentalist envy epic episode equal equation equator equipment equivalent era erase eraser
errand error escalator escape essay essential estate estimate eternal eternity evacuate evacuation
evaluation evaporate even evening event ever evergreen everlasting every everybody everyday everyone
everything everywhere evidence evil evolution evolve exact exaggerate exam examination examine
example excellence excellent except exception excess exchange excite excitement excuse exercise
exhaust exhibit exhibition exist existence exit exotic expand expect expectation expedition expense
expensive experience experiment experimental experimentation expert expire explain explanation
explode exploration explore explorer explosion explosive expose express expression extend extension
extent exterior external extinct extra extract extracurricular extraordinarily extraordinary
extraterrestrial extreme eye eyeball eyebrow eyelash eyelid eyewitness fable fabric fabulous face
fact factor factory fad fade fail failure faint fair fairy faith faithful fake falcon fall false
fame familiar family famous fan fancy fantastic fantasy far fare farewell farm farmer farmyard
fascinate fascination fashion fashionable fast fasten fate father fatigue fault fawn fear fearless
feast feather feature fee feed feedback feel feeling fellow felt female feminine fence fern ferret
ferry festival fetch fever few fiction fiddle field fierce fifteen fifth fifty fig fight figure file
fill film filter filth filthy fin final finale financial find fine finger fingernail fingerprint
fingertip finish fir fire firecracker firefighter firefly fireman fireplace firewood firework firm
first fish fishbowl fisherman fishy fist fit five fix fizz fizzy flag flagpole flake flame flamingo
flannel flap flare flash flashlight flask flat flaw flea flee fleece fleet flexible flick flicker
flight flint flip flipper float flock flood floor flop florist flour flow flower flowerpot flu
fluffy fluid flush flute flutter fly foal foam focus foe fog foil fold folder folk follow fond food
fool foolish foolishness foolproof foot footage football footpath footprint footstep for forbid
forbidden force fore forehead foreign forest forever forget forgive forgiveness forgotten fork form
formal formation formula fortress fortunate fortune forty forward fossil foul found foundation
fountain four fourteen fourth fowl fox fraction fracture fragile fragment frame freckle free freedom
freeze freezer frequency frequent fresh fridge friend friendly friendship fright frighten frill frog
from front frontier frost frosty frown frozen fruit frustration fry fudge fuel full fun function
fund fundamental funky funny fur furious furnace furniture furry further furthermore fury fuse
fusion fuss future fuzzy gadget gain galaxy gale gallery gallon game gap garage garbage garden
gardener garlic gas gasp gate gather gauge gaze gazelle gear gecko gem gene general generate
generation generator generosity generous genie genius gentle gentleman genuine geography gerbil germ
gesture get getaway geyser ghost giant gibberish gift gig gigantic giggle gill ginger gingerbread
giraffe girl girlfriend give glacier glad gladiator glamorous glamour glance glare glass gleam glee
glide glimpse glitter global globe gloom gloomy glorious glory gloss glove glow glue gnat gnome go
goal goalkeeper goat gobble goblet goddess goggles gold golden goldfish golf gondola good goodbye
goodness goodwill goofy goose gooseberry gorge gorgeous gorilla gossip government governor gown grab
grace grade graduate graduation grain gram grammar grand grandchildren granddaughter grandfather
grandmother grandson grant grape grapefruit grapevine graph graphic grasp grass grasshopper grateful
gratitude gravel gravity gravy graze grease greasy great greatness greed greedy green greenhouse
greet greyhound grid grief grieve grill grim grin grind grip grit groan grocery groom groove groovy
gross ground group grove grow growl growth grub grudge grumpy grunt guarantee guard guardian guess
guest guidance guide guilt guilty guitar guitarist gulf gull gulp gum gumdrop gust gut guy gym
gymnast gymnastics habit habitat hail hailstone hair hairbrush haircut hairdresser hairy half
halfway hall hallway halo halt ham hamburger hammer hammock hamster hand handbag handcuff handful
handkerchief handle handlebar handshake handsome handstand handwriting handy hangar hanger happen
happiness happy hard hardware hare harm harmless harmonica harmony harness harp harsh harvest hassle
hasty hat hatch haul haunt have hawk hay haystack hazard hazardous hazel hazelnut he head headache
headband headlight headline headmaster headphones heal health healthy heap hear heart heartbeat
heartbreak heartbroken heartless heat heaven heavy heavyweight hedge hedgehog heel height helicopter
hello helmet help helpful helpless hemisphere hen her herbivore herd here heritage hero heroic heron
herself hesitate hesitation hexagon hi hibernate hiccup hidden hide hideous high highlight highway
hike hilarious hill hillside him himself hinge hint hip hippo hippopotamus hire his hiss historic
historical history hit hitch hitchhike hive hoax hobby hockey hog hoist hold hole holiday hollow
holly home homecoming homeland homeless homemade homesick hometown homework honesty honey honeycomb
honeymoon honk hood hook hoop hoot hop hope hopeful hopeless hopscotch horizon horizontal horn
horrible horrid horror horse horseback horseshoe hose hospital hospitality host hot hotel hound hour
hourglass house household housekeeper housekeeping hover hovercraft how however howl huddle hug huge
hull hum human humble hummingbird hunch hundred hungry hunt hunter hurricane hurry hurt husband husk
husky hustle hut hutch hybrid hydrogen hyena hymn i ice iceberg icicle icing icy idea ideal
identical identification identify identity idle idol if igloo ignore iguana ill illegal illness
illusion image imaginary imagination imagine imitate imitation immature immediate immortal immune
imp impact impatient import importance important impossible impress impression impressive improve
improvement improvise impulse in inch incident include income incomplete incomprehensible
inconvenience incorrect increase incredible indeed independence independent indestructible index
indicate indication indigestion indistinguishable individual indoor industrial industry infant
infect infection infinite influence info inform information infrared ingredient inhale initial
inject injection injure injury ink inn inner innocence innocent input insect insecure insert inside
insignificant insist inspect inspection inspiration inspire install instance instant instead
instinct instruct instruction instructor instrument insult insure intact intelligence intelligent
intend intense intention interchangeable interfere interior internal international internet
interpret interrupt interruption intersection interview intestine into introduce introduction invade
invasion invent invention inventor invertebrate invest investigate investigation investigator
investor invincible invisible invitation invite involve irate iris iron irregular irrelevant
irresistible irresponsible irritate is island isolate issue it itch item itself ivory ivy jab jacket
jackpot jade jaguar jail jam janitor jar jaw jazz jealous jealousy jeans jelly jellyfish jet jewel
jigsaw jingle jinx job jockey jog join joint joke jolly journal journalist journey joy judge jug
juggle juice juicy jumbo jump jumper jumpy junction jungle junior junk jury just justice justify
kaleidoscope kangaroo karaoke karate kayak keen keep kelp kennel ketchup kettle key keyboard keyhole
kick kid kidney kilo kilt kind kindergarten kindness king kingdom kingfisher kiosk kiss kit kitchen
kite kitten kiwi knack knee kneel knife knight knock knockout knot know knowledge knuckle koala lab
label laboratory lace lack lad ladder ladle lady lagoon lair lake lamb lamp lampshade land landlord
landmark landscape lane language lantern lap laptop large lark laser last latch late laugh laughter
launch laundry lava lavender law lawn lawnmower lawyer lay layout lazy lead leader leadership leaf
leaflet leafy league leak lean leap learn leash least leather leave lecture ledge leek left leg
legacy legal legend legendary leisure lemon lemonade lemur lend length lens leopard less lesson let
letter lettuce level lever liar liberty librarian library lid lie life lifeboat lifeguard lifestyle
lifetime lift light lighten lighthouse lightning like lilac lily limb lime limerick limit limousine
limp line linen linger link lion lip lipstick liquid list listen literature litter little live liver
livestock lizard llama load loaf loan lobby lobster local locate location lock locker locket lodge
loft lofty log logic logical lollipop lone loneliness lonely long look lookout loop loose loosen
loot lose loss lost lot lotion lottery loud lounge love lovely low lower loyal loyalty luck lucky
lug luggage lullaby lumber lump lunar lunch lunchbox lunchtime lung lure luxury lyric macaroni
machine machinery mad madness magazine maggot magic magical magician magnet magnetic magnificent
magnify magpie maid maiden mail mailbox main mainland maintain major majority make makeup male
malfunction mall mammal mammoth man manage manager mane mango manicure mankind manor mansion manual
manufacture many map maple marathon marble march mare margin marigold mark market marmalade marriage
marrow marry marsh marshmallow mascot masculine mask mass massive mast master masterpiece mat match
mate material mathematics matter mattress mature maximum may maybe mayonnaise mayor maze me meadow
meal mean meaningful meaningless meantime meanwhile measure measurement meat mechanic mechanical
medal media medic medical medicine medieval meditation medium meerkat meet mellow melody melon melt
member membership memorable memory mend mention mentor menu merchant mercury mercy mermaid merry
mesh mess message messenger messy metal metamorphosis metaphor meteor meteorite method metro
microphone microscope microwave middle midnight might mighty mild mile military milk milkshake mill
millennium milligram million millionaire millipede mind mine miner mineral mingle mini miniature
minimum minister minor mint minus minute miracle miraculous mirror miserable misery misfortune
misinterpretation mispronunciation misrepresentation miss mission mist mistake mistaken mister
mistletoe misty misunderstand misunderstanding mitt mitten mix mixture moat mob mobile mock mode
model modern moist mole molecule molehill moment money mongoose monitor monk monkey monsoon monster
monstrous month monument mood moon moonbeam moonlight moor moose mop moral more morning mortal
mosaic mosquito moss mossy most moth mother motion motivate motivation motor motorbike motorboat
motorcycle motto mound mount mountain mourn mouse mousetrap mouth move movement movie mow much mud
muddy muffin mug mule multimillionaire multiple multiplication multiply mumble munch mural murmur
muscle muse museum mush mushroom music musical musician mussel must mustard mutant mutation mute my
myself mysterious mystery mystical myth mythology nacho nag nail name nanny nap napkin narrator
narrow nasty nation national native natural nature naughty navigator near nearby neat necessary neck
necklace nectar need needle needy negative neglect neither neon nephew nerve nervous nest net
network neutral never nevertheless new newborn news newspaper newt next nibble nice nick nickel
nickname niece night nightfall nightgown nightingale nightmare nine ninth nip no noble nobody nod
noise noisy none nonsense noodle noon nor normal north northeast northern northwest nose nostril
nosy not notch note notebook nothing notice notify novel now nowadays nowhere nuclear nudge nugget
nuisance numb number numerator numerous nun nurse nursery nut nutcracker nutmeg nutty nylon oak oar
oasis oat oath oatmeal obey object objective oblong oboe observation observe obstacle obtain obvious
occasion occasional occupation occupy occur ocean octagon octopus odd of off offend offensive office
official often oh oil old olive omen on once one onion online onto opal open opera operate operation
operator opinion opponent opportunity oppose opposite optimistic option or orange orangutan orbit
orchard orchestra orchid order ordinary organ organic organism origami origin original ornament
orphan orphanage ostrich other otherwise otter ought ounce our ourselves out outback outcome outdoor
outer outfit outlaw outline outnumber outrage outrageous outside outstanding oval oven over overall
overboard overcoat overcome overdue overhead overheard overload overlook overnight overreact
overseas oversimplification overtime overwhelm owe owl own ox oxygen oyster pace pack package packet
pad paddle page pail pain painful paint paintbrush painter painting pair pal palace pale palm pan
pancake panda pane panel panic panther papaya paper paperback paperclip paperwork par parachute
parade paradise paragraph parallel parallelogram parasite pardon parent park parliament parrot
parsley parsnip part participate participation particle particular partner partnership party pass
passage passenger passion passionate passport password past pasta paste pasture pat patch path
pathetic patience patient patio patrol pattern pause paw pawn pay payment pea peace peaceful peach
peacock peak peanut pear pearl pebble pecan peck peculiar pedal pedestrian peek peel peep pelican
pen penalty pencil penguin penicillin penny pentagon people pepper peppermint pepperoni per percent
percentage perch percussion perfect perfection perform performance perfume perhaps perimeter
permanent permission permit perpendicular persistent person personal personality personification
persuade persuasion persuasive pest pet petal pharmacy phase phenomenal phoenix phone photo
photograph photographer photographic photography photosynthesis phrase physical physicist piano pick
pickle pickup picnic picture pie piece pier pig pigeon piggy piglet pile pilgrim pill pillar pillow
pillowcase pilot pimple pin pinch pincushion pine pineapple pink pint pinwheel pioneer pipe pipeline
pirate pistachio pit pitch pitcher pity pixel pixie pizza place plague plain plan plane planet plank
plankton plant plaster plastic plate platform platinum platter platypus play player playful
playground playhouse playtime plead pleasant please pleasure pledge plenty plot pluck plug plum
plumber plume plump plunge plus pocket pod podcast poem poet poetic poetry point pointless poison
poisonous poke polar pole police policeman policy polish polite politics polka pollen pollution polo
pomegranate poncho pond pony poodle pool poor pop popcorn poppy popular popularity population porch
porcupine pork porpoise porridge port portable portal portion portrait pose position positive
possess possession possibility possible post postcard poster postman postpone pot potato potential
potion pottery pouch pound pour pout poverty powder power powerful powerless practical practice
prairie praise prank prawn pray preach precious precipitation precise predator predict predictable
prediction prefer preference premiere preparation prepare prescription presence present presentation
preserve president press pressure pretend pretty pretzel prevent previous prey price priceless
prickly pride primary prime prince princess principal print printer priority prism prison prisoner
privacy private prize probability probable probe problem proceed process procrastination produce
product profession professional professor profile profit progress project prom promise promote
promotion pronoun pronounce proof prop propeller proper property proportion proposal propose protect
protection protective protector protein protest proud prove provide prowl prune pry psychologist
public publish puck pudding puddle puff puffin puffy pull pulley pulse pump pumpkin punch
punctuation puncture punish punishment pup pupil puppet puppy purchase pure purple purpose purr
purse pursue pursuit push pushy put puzzle pyramid quack quadrilateral quail quake qualify quality
quarantine quarrel quart quarter queen quest question questionable quick quicksand quiet quill quilt
quit quite quiver quiz quote rabbit raccoon race racetrack rack racket radar radiation radio
radioactive radish radius raft rag rage raid rail rain rainbow raincoat raindrop rainfall rainforest
rainy raise raisin rake rally ram ramp ranch random range rank ransom rap rapid rare rascal rash
raspberry rat rate rather ration rattle rattlesnake rave raven raw ray razor reach react reaction
read reader ready real realistic reality realm rear rearrange reason reasonable rebel reborn rebound
rebuild recall receipt receive recent reception receptionist recess recipe recital recite reckless
reckon recognition recommend recommendation reconsider reconstruction record recover recovery
recreation recruit rectangle rectangular recycle red redhead reduce reduction reed reef reel referee
reference refill reflect reflection refresh refreshment refrigerator refuge refugee refund refuse
regain regard regardless region register registration regret regular rehearsal rehearse reign
reindeer reinforce reject rejection rejoice relate relation relationship relative relax relay
release relevant reliable relic relief relieve religion religious reluctant rely remain remark
remarkable remember remind remote remove renew rent reopen repair repay repeat replace replacement
report reporter represent representative reptile reputation request require reschedule rescue
research resemble reservation reserve reservoir reset resident resign resist resistance resolution
resolve resort resource resourcefulness respect respectable respectful respond response
responsibility responsible rest restaurant restless restore restrict result retire retirement
retreat retrieve return reunion reveal revenge reverse review revive revolution reward rewrite rhino
rhinoceros rhubarb rhyme rhythm rib ribbon rice rich rid riddle ride rider ridge ridicule ridiculous
rig right rim rind ring rink rinse riot rip ripe ripple rise risk risky ritual rival river riverbank
road roam roar roast rob robbery robe robin robot rock rocket rod rodent rodeo rogue role roll
romance romantic roof room roommate rooster root rope rose rosemary rot rotate rotation rotten rough
round route routine row royal royalty rub rubber rubbish ruby rucksack rudder rude rug ruin rule
ruler rumble run runaway runner runway rush rust rusty ruthless rye sack sacred sad saddle sadness
safe safety sail sailor saint sake salad salamander salami salary sale salesman saliva salmon salon
salsa salt salty salute salvage same sample samurai sand sandal sandbox sandcastle sandpaper
sandstorm sandwich sandy sap sapling sapphire sarcasm sarcastic sardine sash satchel satellite satin
satisfaction satisfactory satisfy sauce saucepan saucer sauna sausage save saw sawdust saxophone say
scale scalp scan scar scare scarecrow scarf scarlet scary scatter scene scenery scent schedule
scheme scholarship school schoolteacher science scientific scientist scissors scone scoop scoot
scooter scope score scoreboard scorpion scout scowl scram scramble scrap scrapbook scrape scratch
scream screen screwdriver scribble script scroll scrub scuba sculpture sea seafood seagull seahorse
seal search seashell seashore seaside season seat seaweed second secondary secret secretary section
secure security see seed seek seem seen seesaw segment seize seldom select selection self selfie
selfish sell semicircle send senior sensational sense sensible sensitive sensor sentence separate
separation sequence serial series serious serpent servant serve service session set settle
settlement setup seven seventh several severe sew shack shade shadow shady shake shaky shall shallow
shame shameless shampoo shape share shark sharp shatter shave shawl she shed sheep sheepdog sheet
shelf shell shelter shepherd shield shift shine shiny ship shipment shipwreck shirt shiver shock
shoe shoelace shop shore short shortage shortbread shortcut should shoulder shout shove shovel show
shower shred shrimp shrine shrink shrub shrug shuffle shut shuttle shy sibling sick sickness side
sidewalk sideways siege sigh sight sign signal signature significance significant silence silent
silhouette silk silly silver silverware similar simple since sincere sing singer single sink sip sir
siren sister sit site situation six sixteen sixth sixty size skate skateboard skeleton sketch ski
skid skier skill skin skinny skip skirt skull skunk sky skylight skyscraper slab slack slam slap
slate sled sleek sleep sleepy sleet sleeve sleigh slice slick slide slight slim slime slimy sling
slip slipper slippery slither slogan slope sloppy slot sloth slow slug slumber slush sly smack small
smart smartphone smash smear smell smelly smile smirk smog smoke smooth smoothie smug smuggle snack
snail snake snap snappy snarl sneak sneaky sneeze sniff snip snoop snore snorkel snort snout snow
snowball snowboard snowflake snowman snowstorm snowy snuggle so soak soap soapy soar sob soccer
social society sock socket soda sofa soft software soggy soil solar soldier solid solo solution
solve some somebody someday somehow someone something sometime somewhat somewhere son sonar song
soon soot soothe sore sorrow sorry sort soul sound soup sour source south southeast southern
southwest souvenir spa space spacecraft spaceship spade spaghetti span spar spare spark sparkle
sparrow spatula spawn speak speaker spear spearmint special specialist species specific specimen
spectacle spectacular spectator speech speed spell spend sphere spice spicy spider spike spiky spill
spin spinach spine spire spirit spiritual spit spite splash splendid splinter split spoil spoke
sponge sponsor spook spooky spoon sport spot spotlight spray spread sprig spring springtime sprinkle
sprint sprout spur spy squad square squash squat squawk squeak squeal squeeze squid squirrel squirt
stable stack stadium staff stag stage stagecoach stain stair staircase stake stale stalk stall
stallion stamp stand standard standby stapler star starboard stare starfish starlight starship start
startle starve stash state statement static station statue status stay steady steak steal stealth
steam steel steep steer stem stencil step stepfather stepmother stereo stethoscope stew stick
sticker sticky stiff still stilt sting stingray stink stir stock stomach stomp stone stool stoop
stop stopwatch storage store stork storm stormy story storybook storyteller stove straight
straighten straightforward straightforwardly strain strand strange stranger strap strategy straw
strawberry stray streak stream street strength strengthen stress stressful stretch strict stride
strike string stripe stroke stroll strong structure struggle stubborn stuck student studio study
stuff stuffy stumble stump stunt stutter style sub subject submarine submit substance substitute
subtract subtraction suburb subway succeed success successful such sudden sue suffer sufficient
sugar suggest suggestion suit suitable suitcase suite sum summer summertime summit summon sun
sunbeam sunburn sundial sundown sunflower sunglasses sunlight sunny sunrise sunscreen sunset
sunshine super superb superior supermarket supernatural superstar superstition superstitious
supervise supervision supervisor supper support supportive suppose supreme sure surf surface
surfboard surge surgeon surgery surprise surrender surround survey survival survive survivor sushi
suspect suspend suspicion suspicious swallow swamp swan swap swarm sway swear sweat sweater
sweatshirt sweaty sweep sweet sweetheart sweetness swell swift swim swimmer swing swipe swirl switch
swollen swoop sword swordfish syllable symbol symmetry sympathetic sympathy symphony symptom
synthetic syrup system tab tabby table tablecloth tablespoon tablet tack tackle tacky taco tactic
tadpole tag tail tailor take takeoff tale talent talk tall talon tambourine tame tan tangerine
tangle tango tank tap tape tapir tar tarantula target task taste tasty tattoo taught tax taxi tea
teach teacher teacup teal team teammate teamwork teapot tear tease teaspoon technician technique
technology tee teen teenage teenager teeth telecommunications telegram telegraph telephone telescope
television tell temper temperature temple temporary tempt temptation ten tend tenderness tennis
tense tension tent tentacle tenth term termite terrace terrible terrific terrify territory terror
test testify text textbook than thank thankful that the theft their them theme themselves then
theory therapist there therefore thermal thermometer thesaurus these they thick thief thigh thimble
thin think third thirst thirsty thirty thistle thorn thorough those though thought thoughtful
thoughtfulness thousand thread threat threaten three thrill throat throne through throughout throw
thumb thump thunder thunderbolt thunderstorm thus thyme tiara tick ticket tickle tide tidy tie tiger
tight tighten tightrope tile till tilt timber time timetable timid tin tinsel tint tiny tip tiptoe
tire tissue title to toad toadstool toast toaster toboggan today toddler toe toenail toffee toga
together token toll tomato tomb tomorrow ton tone tongue tonight too tool toolbox toot tooth
toothbrush toothpaste toothpick top topic torch torn tornado torpedo tortilla tortoise toss total
toucan touch touchy tough tour tourist tournament tow towel tower town toxic toy trace track tractor
trade tradition traditional traffic tragedy tragic trail trailer train traitor tram trampoline
transfer transform transformation transition translate translation translator transmit transparent
transplant transport transportation trap trash travel tray tread treasure treat treatment treaty
tree treehouse treetop trek tremble tremendous trench trend trespass trial triangle triangular tribe
trick tricky tricycle trifle trigger trim trio trip triple triumph troll trolley trombone troop
trophy tropical trot trouble troublemaker trousers trout truce truck true trumpet trunk trust
trustworthy truth try tub tuba tube tuck tuft tug tugboat tulip tumble tummy tuna tune tunnel turf
turkey turn turnip turquoise turtle tusk tutor tuxedo tweet twelve twenty twice twig twilight twin
twine twinkle twirl twist twitch two type typewriter typhoon typical tyrannosaurus ukulele ultimate
umbrella unable unacceptable unavailable unaware unbearable unbelievable uncertain uncharacteristic
uncle uncomfortable unconscious uncontrollable uncover under undercover underestimate underground
underneath understand understandable underwater undo undone unexpected unfair unfinished
unforgettable unforgivable unfortunate ungrateful unhappy unicorn unicycle unidentified uniform
unimportant unintentionally union unique unit unite universal universe university unknown unless
unlike unlimited unload unlock unlucky unnatural unnecessary unpack unpleasant unpleasantness
unpredictable unreal unreasonable unstable untie until unusual unzip up update upgrade upon upper
upright upset upside upstairs upward urban urge urgent us use useful useless usher usual vacant
vacation vaccine vacuum vague vain valley valuable value valve vampire van vanilla vanish variety
various vase vast vault veer vegetable vegetarian vehicle veil vein velvet venom vent ventriloquist
verse version versus vertebrate vertical very vessel vest vet vibe vibration vicious victory video
view vile villa village villain vine vinegar vineyard viola violin viper virtual virus visa visible
vision visit visitor visual vital vitamin vivid vocabulary vocal voice volcano volleyball volume
volunteer vote vowel voyage vulture wacky wade wafer waffle wagon wail waist wait waiter waitress
wake walk wall wallet wallpaper walnut walrus waltz wand want ward warden wardrobe warehouse warm
warmth warn warp warrior wash wasp waste watch watchman water waterfall watermelon waterproof wave
wavelength wax way we weak weaken weakness wealth wealthy wear weary weasel weather weave web
website wedding wedge week weekday weekend weep weigh weight weird welcome welfare well werewolf
west western wet whack whale what whatever wheat wheel wheelbarrow wheelchair when whenever where
whereabouts wherever whether which whichever whiff while whimper whine whirl whirlpool whirlwind
whisk whisker whisper whistle white whiteboard who whoever whole whoop whose why wick wicked wide
widow wife wig wiggle wild wildcat wilderness wildflower wildlife will willow win wind windmill
window windowsill windshield windy wing wink winner winter wintertime wipe wire wisdom wise wish wit
witch witchcraft with withdraw within without witness witty wizard wobble wobbly wolf woman wombat
women wonder wonderful wood wooden woodland woodpecker woodwork wool word work workout workplace
worksheet workshop world worldwide worm wormhole worn worry worse worship worst worth worthless
worthwhile worthy would wound wow wrap wreck wren wrench wrestle wriggle wrinkle wrist wristwatch
write writer wrong xylophone yacht yak yard yarn yawn year yearbook yeast yell yellow yes yesterday
yet yield yodel yoga yolk you young youngster your yourself yourselves youth yum yummy zebra zero
zest zesty zigzag zinc zip zipper zombie zone zoo zookeeper zoom
`;
