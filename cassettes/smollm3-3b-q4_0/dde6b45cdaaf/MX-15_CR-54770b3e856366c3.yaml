interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: A toy duck floats in a deep bath with its
      beak four centimetres above the water. Otto runs in three more centimetres of
      water. How high above the water is the beak now?\n0 = Three centimetres.\n1
      = Seven centimetres.\n2 = One centimetre.\n3 = None of above.\nThe right answer
      is choice 3.\n\nChoice 1 misled a solver, so be exact about its fault.\nComplete
      these lines, each with one short reason from the question:\nChoice 0 fails,
      because ...\nChoice 1 fails, because ...\nChoice 2 fails, because ...\nChoice
      3 fits, because ...\nThe answer is 3"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because it suggests the duck''s beak is three centimeters above the
        water, which is incorrect as Otto adds three centimeters to the initial four
        centimeters, making the beak one centimeter above the water.\nChoice 1 fails,
        because it suggests the duck''s beak is seven centimeters above the water,
        which is incorrect as adding three centimeters to the initial four centimeters
        results in a total of seven centimeters, but the beak is now only one centimeter
        above the water.\nChoice 2 fails, because it suggests the duck''s beak is
        one centimeter above the water, which is correct as the initial four centimeters
        plus three centimeters added by Otto equals seven centimeters, but the beak
        is now one centimeter above the water.\nChoice 3 fits, because it suggests
        the duck''s beak is one centimeter above the water, which is correct as the
        initial four centimeters plus three centimeters added by Otto equals seven
        centimeters, but the beak is now one centimeter above the water."}}],"created":1798275770,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":217,"prompt_tokens":217,"total_tokens":434,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-n7JuUQAiz1ZDCCTUOjfTZXbgofbYkXnq","timings":{"cache_n":40,"prompt_n":177,"prompt_ms":21703.486,"prompt_per_token_ms":122.61856497175141,"prompt_per_second":8.155371906614448,"predicted_n":217,"predicted_ms":44573.555,"predicted_per_token_ms":206.3590509259259,"predicted_per_second":4.845922655260501}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 54770b3e856366c318feea1876c836dffcec34908f83d77ce939e4d114110f77
  repeat: 0
version: 1
