interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Deciding
      that the church stands too near the station, Greta lifts it single-handed and
      sets it next to the school. Her strength is quite ordinary. What is going on?\nChoices:
      0 = She has trained for years as a weightlifter.; 1 = She hires a crew with
      a crane to do the lifting.; 2 = She is laying out the buildings of a model village.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The puzzle states that Greta''s strength is quite
        ordinary, which means she is not a professional weightlifter. Therefore, she
        cannot lift the church single-handedly. The other choices suggest she has
        hired help or is involved in a model village, but neither of these align with
        the information given about her strength being ordinary."}}],"created":1798215846,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":74,"prompt_tokens":887,"total_tokens":961,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-5oNHJXlBj28tkuaSMiiADLXsIVMamPrC","timings":{"cache_n":788,"prompt_n":99,"prompt_ms":6405.09,"prompt_per_token_ms":64.69787878787879,"prompt_per_second":15.456457286314476,"predicted_n":74,"predicted_ms":14498.296,"predicted_per_token_ms":198.60679452054794,"predicted_per_second":5.035074466682153}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 66132331bb6613300ac5c9646732ea7bf94e4c5ce11092a4d90a4a6720a3950c
  repeat: 0
version: 1
