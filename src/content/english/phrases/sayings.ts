/** Things that people say. */
export const sayings = {
  Proverb: `
    Actions speak louder than words | Better late than never | Practice makes perfect
    The early bird catches the worm | Every cloud has a silver lining | Look before you leap
    A stitch in time saves nine | Honesty is the best policy | Two heads are better than one
    Many hands make light work | Too many cooks spoil the broth | A watched pot never boils
    Don’t judge a book by its cover | Rome wasn’t built in a day | Laughter is the best medicine
    Home is where the heart is | Slow and steady wins the race | Great minds think alike
    Haste makes waste | Knowledge is power | Still waters run deep | Strike while the iron is hot
    Let sleeping dogs lie | Make hay while the sun shines | Better safe than sorry
    Easy come, easy go | First come, first served | Waste not, want not
    Time flies when you’re having fun | It never rains but it pours | Money doesn’t grow on trees
    Out of sight, out of mind | All that glitters is not gold | Variety is the spice of life
    There’s no place like home | Old habits die hard | Patience is a virtue | Seeing is believing
    The more the merrier | Tomorrow is another day | One good turn deserves another
    A rolling stone gathers no moss | You reap what you sow | Silence is golden | Live and let live
    The grass is always greener`,

  'Figure of Speech': `
    A piece of cake | Once in a blue moon | Under the weather | Spill the beans | Break the ice
    Hit the nail on the head | Let the cat out of the bag | Barking up the wrong tree
    The ball is in your court | A blessing in disguise | Back to the drawing board
    Burning the midnight oil | Raining cats and dogs | The elephant in the room
    A needle in a haystack | On cloud nine | Over the moon | The tip of the iceberg
    A wild goose chase | Water under the bridge | The best of both worlds | Cool as a cucumber
    Fit as a fiddle | Two peas in a pod | A fish out of water | The apple of my eye
    Head in the clouds | Go the extra mile | Turn over a new leaf | Read between the lines
    Throw in the towel | Sitting on the fence | The icing on the cake | Food for thought
    In the nick of time | Jump on the bandwagon | Learning the ropes | Light as a feather
    Steal the show | The last straw | Walking on eggshells | A frog in my throat
    Butterflies in my stomach | Bright as a button | Right as rain | A chip off the old block`,

  'Everyday Talk': `
    Have a nice day | Long time no see | Make yourself at home | Thanks a million
    What’s for dinner? | Are we there yet? | Keep the change | Pleased to meet you
    See you later, alligator | Better luck next time | It’s a small world | You can say that again
    I couldn’t agree more | So far, so good | Rise and shine | Take your time | Don’t mention it
    That rings a bell | Believe it or not | Easier said than done | Keep up the good work
    Wish you were here | Mind your manners | Ready or not, here I come
    Your guess is as good as mine | A penny for your thoughts | Hold your horses
    It’s on the tip of my tongue | Keep your fingers crossed | Let’s call it a day
    Speak for yourself | What a coincidence! | You read my mind | Sweet dreams | Welcome aboard
    Please pass the salt | Is this seat taken? | The coast is clear | Last but not least
    Now you’re talking | I’ll be right back | Give me a high five | Look on the bright side
    No harm done | Open 24 hours | Time will tell`,

  'Perfect Pair': `
    Salt & pepper | Bread & butter | Thunder & lightning | Knife & fork | Needle & thread
    Bow & arrow | Lock & key | Cup & saucer | Shoes & socks | Pen & paper | Bacon & eggs
    Fish & chips | Milk & cookies | Peaches & cream | Hugs & kisses | Nuts & bolts | Pots & pans
    Hammer & nails | Soap & water | Table & chairs | Bride & groom | King & queen
    Brothers & sisters | Ladies & gentlemen | Friends & family | Peace & quiet | Safe & sound
    Trial & error | Lost & found | Back & forth | Odds & ends | Pros & cons | Sweet & sour
    Black & white | Song & dance | Arts & crafts | Cause & effect | Supply & demand
    Questions & answers | Fame & glory | Rhythm & blues | Horse & carriage | Hustle & bustle
    Bits & pieces | Twists & turns | Shampoo & conditioner`,

  'What Are You Doing?': `
    Walking the dog | Baking a cake | Flying a kite | Reading a good book | Watering the plants
    Washing the dishes | Taking a nap | Riding a bicycle | Climbing a tree | Writing a letter
    Counting sheep | Feeding the ducks | Mowing the lawn | Raking the leaves | Folding the laundry
    Brushing my teeth | Tying my shoelaces | Making the bed | Setting the table
    Singing in the shower | Blowing bubbles | Skipping stones | Picking strawberries
    Telling a joke | Catching the bus | Painting the fence | Knitting a scarf | Wrapping a present
    Learning to swim | Doing my homework | Watching the sunset | Jumping in puddles
    Sweeping the floor | Peeling potatoes | Looking for my keys | Whistling a tune
    Making new friends | Saving for a rainy day | Taking a deep breath | Turning cartwheels
    Planting a garden | Sharing an umbrella | Waiting in line | Ordering a pizza | Solving a mystery
    Toasting marshmallows`,

  'Rhyme Time': `
    Fair and square | Wear and tear | Near and dear | High and dry | Walk the talk | Meet and greet
    Name of the game | Snug as a bug in a rug | Fight or flight | Made in the shade | Prime time
    Dream team | Brain drain | Flower power | Double trouble | Fender bender | Steer clear
    Out and about | Shop till you drop | No pain, no gain | Use it or lose it | You snooze, you lose
    Finders keepers, losers weepers | Large and in charge | Night light | Fun in the sun | True blue
    Thrills and spills | Wheeling and dealing | Rough and tough | A blast from the past
    Surf and turf | Doom and gloom | Huff and puff | Go with the flow | Eyes on the prize
    Pedal to the metal | In it to win it | Fake it till you make it | When in doubt, leave it out
    The rain in Spain | A friend in need is a friend indeed | An apple a day keeps the doctor away
    Good night, sleep tight | By hook or by crook | Moaning and groaning`,
};
