/** Home, work and play. */
export const everyday = {
  'Food & Drink': `
    Apple pie with ice cream | Spaghetti and meatballs | Chicken noodle soup
    Freshly squeezed orange juice | Grilled cheese sandwich | Chocolate chip cookies
    Mashed potatoes and gravy | Corn on the cob | Scrambled eggs on toast
    Pancakes with maple syrup | Strawberry shortcake | Hot buttered popcorn | Macaroni and cheese
    Peanut butter and jelly | Banana split | Blueberry muffins | Lemon meringue pie | Garlic bread
    Egg fried rice | Baked beans | Caesar salad | French onion soup | Pepperoni pizza
    Vanilla milkshake | Iced tea with lemon | A mug of hot chocolate | Cinnamon rolls | Pumpkin pie
    Carrot cake | Fresh fruit salad | Roast beef | Smoked salmon | Sourdough bread | Vegetable curry
    Spring rolls | Rice pudding | Clam chowder | Bagel with cream cheese | Sweet potato fries
    Pink lemonade | A slice of watermelon | Belgian waffles | Stuffed peppers | Ginger ale
    Sparkling water | Upside-down cake`,

  'In the Kitchen': `
    Rolling pin | Wooden spoon | Frying pan | Measuring cup | Cutting board | Microwave oven
    Can opener | Cheese grater | Mixing bowl | Pressure cooker | Whistling kettle | Coffee grinder
    Spice rack | Oven mitts | Potato masher | Ice cube tray | Cookie cutters | Refrigerator magnets
    Pepper mill | Bread basket | Soup ladle | Paper towels | Food processor | Waffle iron
    Egg timer | Baking powder | Brown sugar | Olive oil | Grandma’s secret recipe | A pinch of salt
    Cast iron skillet | Vegetable peeler | Garlic press | Casserole dish | Salad tongs
    Lemon squeezer | Pop-up toaster | Chef’s apron | A sink full of dishes | Well-stocked pantry
    Bring to a boil | Stir until smooth | Serves 4 people | Last night’s leftovers | Gravy boat
    Electric blender`,

  'Around the House': `
    Rocking chair | Grandfather clock | Welcome mat | Coffee table | Spiral staircase | Bunk beds
    Patchwork quilt | Washing machine | Vacuum cleaner | Ironing board | Remote control
    Picture frame | Ceiling fan | Shower curtain | Bubble bath | Rubber duck | Laundry basket
    Chest of drawers | Walk-in closet | Bedside lamp | Feather pillow | Smoke detector
    Light switch | Front porch | Garden hose | Picket fence | Garage door | Bay window
    Roaring fireplace | Dusty attic | Full-length mirror | Sewing machine | Fluffy towels
    Scented candles | Family photo album | A vase of flowers | Spare bedroom | Kitchen sink
    Hot water bottle | Coat hanger | Piggy bank | Crystal chandelier | Venetian blinds
    Dustpan and brush | Extension cord | Overflowing bookshelf`,

  'What Are You Wearing?': `
    Blue jeans | Leather jacket | Baseball cap | Running shoes | Turtleneck sweater
    Polka dot dress | Bow tie and top hat | Rubber boots | Yellow raincoat | Fuzzy slippers
    Pearl necklace | Diamond ring | Hooded sweatshirt | Three-piece suit | Evening gown
    Cowboy boots | Straw hat | Reading glasses | Silk scarf | Warm mittens | Pleated skirt
    Hawaiian shirt | Bermuda shorts | High heels | Charm bracelet | Wedding dress | School uniform
    Striped socks | Denim overalls | Trench coat | Swimming goggles | Ballet slippers
    Pinstripe suit | Flannel shirt | Hoop earrings | Hand-me-downs | Bathing suit | Hiking boots
    Cashmere cardigan | Bicycle helmet | Superhero cape | Corduroy trousers | My Sunday best
    A great big smile | Fingerless gloves | Tartan kilt`,

  Occupation: `
    Airline pilot | Police officer | Brain surgeon | Pastry chef | Taxi driver | Software engineer
    Flight attendant | Park ranger | Marine biologist | News reporter | Ballet dancer | Dairy farmer
    Fashion designer | Film director | Lighthouse keeper | Private detective | Race car driver
    School principal | Tour guide | Weather forecaster | Bank manager | Travel agent | Truck driver
    Circus acrobat | Concert pianist | Deep-sea diver | Dental hygienist | Interior decorator
    Landscape gardener | Museum curator | Personal trainer | Piano tuner | Portrait painter
    Rocket scientist | Ship’s captain | Stand-up comedian | Window cleaner | Wedding planner
    Air traffic controller | Wildlife photographer | Volunteer firefighter | Kindergarten teacher
    Construction worker | Children’s librarian | Crane operator | Master carpenter`,

  'School Days': `
    Show and tell | Spelling bee | Pencil sharpener | Times tables | Science fair | Field trip
    Report card | Long division | Chalk and blackboard | Packed lunch | Top of the class
    Teacher’s pet | Raise your hand | Multiple choice | Final exams | The dog ate my homework
    Gold star | Finger painting | Box of crayons | Capital letters | Substitute teacher
    Morning assembly | Yellow school bus | Library card | Learning by heart | Ancient history
    Foreign languages | Physical education | Book report | Student council | Spiral notebook
    Pocket calculator | Saved by the bell | Perfect attendance | Class reunion | Cap and gown
    Reading and writing | Nouns and verbs | Fractions and decimals | Extra credit | Locker room
    Group project | Question mark | Alphabetical order | Surprise quiz | Back to school`,

  'Fun & Games': `
    Hide and seek | Musical chairs | Jigsaw puzzle | Rock, paper, scissors | Treasure hunt
    Tug of war | Snakes and ladders | Crossword puzzle | Pin the tail on the donkey
    Follow the leader | Capture the flag | 20 questions | Building blocks | Teddy bear
    Roller coaster | Ferris wheel | Merry-go-round | Bumper cars | House of cards | Magic tricks
    Spinning top | Pillow fight | Water balloons | Sack race | Pinball machine | Miniature golf
    Model railway | Rocking horse | Puppet show | Pogo stick | Jack-in-the-box | Connect the dots
    Cat’s cradle | Roll the dice | Shuffle the deck | Heads or tails | Simon says
    Duck, duck, goose | Tongue twister | Obstacle course | Hall of mirrors | Three-legged race
    Bag of marbles | Stamp collection | Checkmate in 3 moves | Bobbing for apples`,

  'Sporting Life': `
    Hole in one | Home run | Slam dunk | Penalty kick | Photo finish | Gold medal | Figure skating
    Table tennis | Beach volleyball | Ice hockey | Water polo | Pole vault | Triple jump
    Relay race | Balance beam | Diving board | Butterfly stroke | Game, set and match
    Mixed doubles | Hat trick | World record | Final whistle | Victory lap | Starting blocks
    Crossing the finish line | On your marks, get set, go! | Running a marathon
    Cross-country skiing | Mountain biking | Rock climbing | Bowling alley | Black belt in karate
    Team captain | Referee’s whistle | Home field advantage | Extra time | Opening ceremony
    Olympic torch | Grand slam | Putting green | Free throw | Cricket bat | Yellow jersey
    Season ticket | Cheering crowd | Championship trophy`,

  Celebration: `
    Happy birthday to you | Surprise party | New Year’s Eve | Fireworks display | Golden anniversary
    Wedding reception | Baby shower | Graduation day | Family reunion | Blow out the candles
    Make a wish | Trick or treat | Easter egg hunt | Thanksgiving dinner | Valentine’s Day
    Mother’s Day | April Fools’ Day | Christmas stocking | Festival of lights | Chinese New Year
    Harvest festival | Street carnival | Costume party | Masked ball | Housewarming gift
    Balloons and streamers | A shower of confetti | Greeting card | Wrapping paper
    Ribbons and bows | Raise a toast | Three cheers | Many happy returns | Best wishes
    Just married | Tossing the bouquet | Grand opening | Award ceremony | Backyard barbecue
    Carving a pumpkin | Decorating the tree | Countdown to midnight | Roll out the red carpet
    Life of the party | Sweet 16 party | Ticker tape parade`,
};
