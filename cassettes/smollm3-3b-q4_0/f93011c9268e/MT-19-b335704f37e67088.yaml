interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Cut
      into four slices, a whole pie weighs 800 grams. Jonna cuts every slice in half
      and loses not a crumb. What does the whole pie weigh now?\nChoices: 0 = 100
      grams.; 1 = 1,600 grams.; 2 = 400 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The pie is cut into four slices, each weighing
        800 grams / 4 = 200 grams. Jonna cuts each slice in half, so each half weighs
        200 grams / 2 = 100 grams. Since there are four slices, each cut into two
        halves, the total weight remains the same. Therefore, the whole pie still
        weighs 800 grams."}}],"created":1798216680,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":866,"total_tokens":949,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-Q17Rr7VtxHeqtiaFGTvxdm5feJp9Baki","timings":{"cache_n":788,"prompt_n":78,"prompt_ms":4943.202,"prompt_per_token_ms":63.37438461538462,"prompt_per_second":15.77924592197527,"predicted_n":83,"predicted_ms":14216.8,"predicted_per_token_ms":173.37560975609756,"predicted_per_second":5.7678239828934785}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b335704f37e6708857e50a70457176c5dcae1ae89f803b75b3518352c5161b53
  repeat: 0
version: 1
