interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the problem states he goes up three whole storeys and does
        not mention coming back down. Choice 1 fits, because if his office is three
        floors underground, going up three floors would bring him to the street level.
        Choice 3 fails, because choice 1 is correct. The answer is 1"}}],"created":1798209896,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1358,"total_tokens":1426,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-kGzey4KPLXkQTCf3j69hQji4iHySONQa","timings":{"cache_n":1267,"prompt_n":91,"prompt_ms":7185.821,"prompt_per_token_ms":78.96506593406593,"prompt_per_second":12.663827835399742,"predicted_n":68,"predicted_ms":13756.77,"predicted_per_token_ms":205.32492537313433,"predicted_per_second":4.870329299682992}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e05a8a43793da43dac7b04a8f859b96b3fd80495079d8034c8e341d6182edd66
  repeat: 0
version: 1
