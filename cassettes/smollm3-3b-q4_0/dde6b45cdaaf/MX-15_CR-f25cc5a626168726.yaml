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
      3 fits, because ...\nThe answer is 3\n\nAttempt 2 was rejected: it does not
      end with \"The answer is 3\"."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because it suggests the duck is 0 centimeters above the water, which
        is incorrect as the duck is floating with its beak 4 centimeters above the
        water initially.\nChoice 1 fails, because it suggests the duck is 7 centimeters
        above the water, which is incorrect as Otto only adds 3 centimeters to the
        water level, not 7.\nChoice 2 fails, because it suggests the duck is 1 centimeter
        above the water, which is incorrect as the water level increases by 3 centimeters,
        so the duck''s beak remains 1 centimeter above the water.\nChoice 3 fits,
        because it correctly states that the duck''s beak is now 1 centimeter above
        the water, as the water level increased by 3 centimeters, leaving the beak
        1 centimeter above the new water level. The answer is 3."}}],"created":1798275854,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":184,"prompt_tokens":236,"total_tokens":420,"prompt_tokens_details":{"cached_tokens":208}},"id":"chatcmpl-m34kcRkDr8p5klpfWf2vQre3D5mQYIyk","timings":{"cache_n":208,"prompt_n":28,"prompt_ms":2756.424,"prompt_per_token_ms":98.44371428571428,"prompt_per_second":10.158088886180066,"predicted_n":184,"predicted_ms":42032.009,"predicted_per_token_ms":229.68310928961748,"predicted_per_second":4.353824724390405}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f25cc5a626168726c663c68e0eb96bf92472cff2b241491d83e9012da2a887fe
  repeat: 2
version: 1
