interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You help to write prompts for a model that answers multiple-choice questions.
      Reply with the text that is asked for, and nothing else."}, {"role": "user",
      "content": "{{preamble}}Question: A toy duck floats in a deep bath with its
      beak four centimetres above the water. Otto runs in three more centimetres of
      water. How high above the water is the beak now?\n0 = Three centimetres.\n1
      = Seven centimetres.\n2 = One centimetre.\n3 = None of above.\nThe right answer
      is choice 3.\n\nAttempt 1 was rejected: it does not end with \"The answer is
      3\".\n\nChoice 1 misled a solver, so be exact about its fault.\nComplete these
      lines, each with one short reason from the question:\nChoice 0 fails, because
      ...\nChoice 1 fails, because ...\nChoice 2 fails, because ...\nChoice 3 fits,
      because ...\nThe answer is 3"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because it does not account for the additional three centimeters
        of water added by Otto.\nChoice 1 fails, because it incorrectly suggests the
        beak is seven centimeters above the water, which is not the case.\nChoice
        2 fails, because it suggests the beak is one centimeter above the water, which
        is also incorrect.\nChoice 3 fits, because it correctly states that the beak
        is now one centimeter above the water, as the initial four centimeters minus
        the three centimeters added by Otto equals one centimeter."}}],"created":1798275809,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":114,"prompt_tokens":235,"total_tokens":349,"prompt_tokens_details":{"cached_tokens":148}},"id":"chatcmpl-mXHuAJKwHeRoo7fJZAUCFKn2QiwQrc42","timings":{"cache_n":148,"prompt_n":87,"prompt_ms":9246.625,"prompt_per_token_ms":106.2830459770115,"prompt_per_second":9.408838359942141,"predicted_n":114,"predicted_ms":28494.488,"predicted_per_token_ms":252.16361061946904,"predicted_per_second":3.965679256984719}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 1aa3b702c9214e8e298f89cf99b7d2394bd7447ce925f716b0f719872b2d15cb
  repeat: 1
version: 1
